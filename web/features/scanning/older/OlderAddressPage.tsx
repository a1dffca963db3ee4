import type { ReactNode } from "react";
import { Navigate, useLocation, useParams, useSearchParams } from "react-router-dom";
import { UUID_PATTERN } from "#domain/common";
import { SCANNING_OVERVIEW_PATH, SCANNING_PATH, projectPath } from "#domain/projects";
import { useSession } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { ProjectOfResultDocument } from "./OlderAddressPage.generated.ts";

/** The older addresses do not say which project a scan or a finding is in, so it is looked up. */
function ToResult({ id, otherwise }: { id: string; otherwise: string }): ReactNode {
  const { group } = useSession();
  return (
    <Loaded result={useRead(ProjectOfResultDocument, { id })}>
      {({ finding, scan }) => {
        const project = (finding ?? scan)?.project;
        const page = finding ? `/details/${id}` : `/scans/${id}`;
        return <Navigate to={project ? projectPath(group, project, page) : otherwise} replace />;
      }}
    </Loaded>
  );
}

/** Sends an address under /application/vulnerability-scanner on to its successor. */
export default function OlderAddressPage(): ReactNode {
  const { pathname, search } = useLocation();
  const { resultId, scanId } = useParams();
  const namesProject = useSearchParams()[0].has("id");
  // Where the kind is only a guess, the layout puts it right from ?id=.
  const kind = pathname.includes("/web-application-scanning") ? "web" : "external";
  const successor = (page: string): string => `${SCANNING_PATH}/${kind}${page}${search}`;
  const id = resultId ?? scanId;
  if (id === undefined) {
    const isOverview = pathname.includes("/dashboard") && !namesProject;
    const to = isOverview ? SCANNING_OVERVIEW_PATH + search : successor("/dashboard");
    return <Navigate to={to} replace />;
  }
  const guess = successor(`/${resultId ? "details" : "scans"}/${encodeURIComponent(id)}`);
  if (!UUID_PATTERN.test(id)) return <Navigate to={guess} replace />;
  return <ToResult id={id} otherwise={guess} />;
}
