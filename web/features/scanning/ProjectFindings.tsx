import type { ComponentProps, ReactNode } from "react";
import { FindingList, useScanningProject } from "#web/features/findings/index.ts";
import { FirstStepButton } from "./FirstStepButton.tsx";

type Props = Omit<ComponentProps<typeof FindingList>, "projectId" | "pathToFinding">;

/** The findings of the project that is open. */
export function ProjectFindings(props: Props): ReactNode {
  const { project, pathTo } = useScanningProject();
  return (
    <FindingList
      projectId={project.id}
      pathToFinding={(id) => pathTo(`/details/${id}`)}
      pathToScan={(number) => pathTo(`/scans/${number}`)}
      notScannedAction={<FirstStepButton />}
      {...props}
    />
  );
}
