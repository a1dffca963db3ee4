import { type ReactNode, Suspense, createElement, lazy } from "react";
import { Navigate, useMatches } from "react-router-dom";
import { useScanningProject } from "#web/features/findings/index.ts";
import { Loading } from "#web/ui/Loaded.tsx";
import { ROUTES, type Route } from "./routes/index.ts";

const LOADERS = ROUTES.flatMap(({ pageOfKind = {} }) => Object.values(pageOfKind));
const PAGES = new Map(LOADERS.map((load) => [load, lazy(load)]));

/** Shows whichever of the route's pages suits the scanning project that is open. */
export default function PageOfKind(): ReactNode {
  const { kind } = useScanningProject();
  const load = (useMatches().at(-1)?.handle as Route).pageOfKind?.[kind];
  const page = load && PAGES.get(load);
  if (!page) return <Navigate to="/404" replace />;
  return <Suspense fallback={<Loading />}>{createElement(page)}</Suspense>;
}
