import type { ReactNode } from "react";
import { Navigate } from "react-router-dom";
import { useScanningProject } from "#web/features/findings/index.ts";
import { withParameter } from "../paths.ts";

export default function ReportingDevicesPage(): ReactNode {
  const { pathTo } = useScanningProject();
  return <Navigate replace to={withParameter(pathTo("/target"), "state", "reporting")} />;
}
