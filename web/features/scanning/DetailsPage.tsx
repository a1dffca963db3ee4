import type { ReactNode } from "react";
import { useParams } from "react-router-dom";
import { FindingDetails, useScanningProject } from "#web/features/findings/index.ts";

export default function DetailsPage(): ReactNode {
  const { project, pathTo } = useScanningProject();
  const { scanResultId = "" } = useParams();
  const back = { to: pathTo("/findings"), label: "All findings" };
  return (
    <FindingDetails
      projectId={project.id}
      id={scanResultId}
      back={back}
      pathToScan={(number) => pathTo(`/scans/${number}`)}
    />
  );
}
