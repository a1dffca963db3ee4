import type { ReactNode } from "react";
import { Loaded } from "#web/ui/Loaded.tsx";
import { FindingTable } from "./FindingTable.tsx";
import { NoFindings } from "./NoFindings.tsx";
import { WORST_FIRST, useFindingPage } from "./use-finding-page.ts";

interface Props {
  projectId: number;
  limit: number;
  pathToFinding: (id: string) => string;
  notScannedAction?: ReactNode;
}

/** The first few open findings, for a flush panel on a dashboard. */
export function UrgentFindings({ limit, pathToFinding, ...project }: Props): ReactNode {
  const result = useFindingPage(project.projectId, {}, { orderBy: WORST_FIRST, limit, offset: 0 });
  return (
    <Loaded result={result}>
      {({ rows }) => (
        <FindingTable
          label="Most urgent findings"
          rows={rows}
          status="Open"
          pathToFinding={pathToFinding}
          empty={<NoFindings {...project} status="Open" />}
        />
      )}
    </Loaded>
  );
}
