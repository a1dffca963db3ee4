import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PanelPart, SidePanel } from "#web/ui/SidePanel.tsx";
import { FindingHistory, type PathToScan } from "./FindingHistory.tsx";
import { FindingNotFound } from "./FindingNotFound.tsx";
import { FindingFacts } from "./FindingFacts.tsx";
import { FindingOverview } from "./FindingOverview.tsx";
import { ScannerText } from "./ScannerText.tsx";
import { useFinding } from "./use-finding.ts";

interface Props {
  projectId: number;
  id: string;
  pagePath: string;
  pathToScan: PathToScan | undefined;
  onClose: () => void;
}

export function FindingPanel({ projectId, id, pagePath, pathToScan, onClose }: Props): ReactNode {
  const result = useFinding(projectId, id);
  return (
    <SidePanel title={result.data?.finding[0]?.title ?? "Finding"} onClose={onClose}>
      <Loaded result={result}>
        {({ finding: [finding] }) =>
          finding ? (
            <>
              <FindingOverview finding={finding} />
              <FindingFacts finding={finding} />
              <ScannerText finding={finding} />
              <PanelPart title="History">
                <FindingHistory finding={finding} pathToScan={pathToScan} />
              </PanelPart>
              <Anchor component={Link} to={pagePath} size="sm" fw={500}>
                Open as a page
              </Anchor>
            </>
          ) : (
            <FindingNotFound />
          )
        }
      </Loaded>
    </SidePanel>
  );
}
