import type { ReactNode } from "react";
import { Navigate } from "react-router-dom";
import { useScanningProject } from "#web/features/findings/index.ts";

/** A project's address with no page after it. */
export default function StartPage(): ReactNode {
  return <Navigate to={useScanningProject().pathTo("/dashboard")} replace />;
}
