import { NativeSelect, SimpleGrid } from "@mantine/core";
import { GitCompareArrows, Radar } from "lucide-react";
import type { ReactNode } from "react";
import { joined } from "#domain/common";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useRead } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { BackLink } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { CountTiles } from "../CountTiles.tsx";
import { ProjectFindings } from "../ProjectFindings.tsx";
import { scanTime, sourceLabel } from "../scans/scan.ts";
import { ChangeCountsDocument } from "./ComparePage.generated.ts";
import { CHANGES, CHANGE_NAMES, type Change, type Pair, comparisonPath } from "./comparison.ts";
import { type Choice, type ComparableScan, useEarlierScan, useLaterScan } from "./use-pair.ts";

interface SelectProps {
  label: string;
  choice: Choice | undefined;
  onChange: (number: string) => void;
}

function ScanSelect({ label, choice, onChange }: SelectProps): ReactNode {
  const options = (choice?.options ?? []).map((scan) => ({
    value: String(scan.number),
    label: joined(" · ", scanTime(scan), scan.name, scan.origin === "import" && sourceLabel(scan)),
  }));
  return (
    <NativeSelect
      label={label}
      data={options}
      disabled={options.length === 0}
      value={String(choice?.chosen?.number ?? "")}
      onChange={({ currentTarget: { value } }) => onChange(value)}
    />
  );
}

function ChangeTiles({ pair, shown }: { pair: Pair; shown: Change }): ReactNode {
  const { project, pathTo } = useScanningProject();
  const variables = { projectId: project.id, earlier: [pair.earlier], later: [pair.later] };
  return (
    <Loaded result={useRead(ChangeCountsDocument, variables)}>
      {(counts) => (
        <CountTiles
          tiles={CHANGE_NAMES.map((show) => ({
            ...CHANGES[show],
            count: counts[show].aggregate?.count ?? null,
            to: comparisonPath(pathTo, { ...pair, show }),
            isCurrent: show === shown,
          }))}
        />
      )}
    </Loaded>
  );
}

function Comparison({
  later,
  laterChoice,
}: {
  later: ComparableScan;
  laterChoice: Choice;
}): ReactNode {
  const { project } = useScanningProject();
  const url = useUrlState();
  const earlier = useEarlierScan(project.id, later);
  const first = earlier.data?.chosen;
  const pair = first && { earlier: first.number, later: later.number };
  const shown = url.oneOf("show", CHANGE_NAMES) ?? "added";
  const { label, description, filter } = CHANGES[shown];
  return (
    <>
      <Panel title="What changed" description="Between two finished scans from the same source.">
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <ScanSelect
            label="Earlier scan"
            choice={earlier.data}
            onChange={(number) => url.set({ earlier: number, later: String(later.number) })}
          />
          <ScanSelect
            label="Later scan"
            choice={laterChoice}
            onChange={(number) => url.set({ earlier: "", later: number })}
          />
        </SimpleGrid>
        <Loaded result={earlier}>
          {() =>
            pair ? (
              <ChangeTiles pair={pair} shown={shown} />
            ) : (
              <Notice colour="blue" title="There is no earlier scan from this source">
                Choose another later scan, or come back after the next one.
              </Notice>
            )
          }
        </Loaded>
      </Panel>
      {pair && (
        <ProjectFindings
          title={label}
          description={description}
          fixed={filter(String(pair.earlier), String(pair.later))}
          empty={<EmptyState icon={GitCompareArrows} title="None between these scans" level={3} />}
        />
      )}
    </>
  );
}

export default function ComparePage(): ReactNode {
  const { project, pathTo } = useScanningProject();
  return (
    <>
      <BackLink to={pathTo("/scans")}>Previous scans</BackLink>
      <Loaded result={useLaterScan(project.id)}>
        {(choice) =>
          choice.chosen ? (
            <Comparison later={choice.chosen} laterChoice={choice} />
          ) : (
            <Panel>
              <EmptyState icon={Radar} title="Nothing to compare yet">
                It takes two finished scans from the same source.
              </EmptyState>
            </Panel>
          )
        }
      </Loaded>
    </>
  );
}
