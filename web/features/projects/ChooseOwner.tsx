import type { ReactNode } from "react";
import { Navigate, useLocation } from "react-router-dom";

/** Puts the header's client right, for a link that names only the project. */
export function ChooseOwner({ id }: { id: string }): ReactNode {
  const { pathname, search } = useLocation();
  const parameters = new URLSearchParams(search);
  parameters.set("org", id);
  return <Navigate to={{ pathname, search: parameters.toString() }} replace />;
}
