import { Code, Group, Text } from "@mantine/core";
import { FileQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount, joined, listOf } from "#domain/common";
import { placeOf } from "#domain/pen-imports";
import { SeverityBadge } from "#web/features/findings/index.ts";
import { usePenTest } from "#web/features/pen-test/index.ts";
import { useLive } from "#web/lib/use-live.ts";
import { useOpenRow } from "#web/lib/use-open-row.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Facts } from "#web/ui/Facts.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PanelPart, SidePanel } from "#web/ui/SidePanel.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { CheckStanding } from "./CheckStanding.tsx";
import { SiftButtons } from "./SiftButtons.tsx";
import { ImportedCheckDocument, type ImportedCheckSubscription } from "./imports.generated.ts";

type Check = ImportedCheckSubscription["pen_import_check"][number];

const SHOWN = 50;
const WRAPPED = { whiteSpace: "pre-wrap", overflowWrap: "anywhere" } as const;

function Results({ check: { results, result_count } }: { check: Check }): ReactNode {
  return (
    <PanelPart title="Where it was found">
      {results.map((result) => (
        <div key={result.id}>
          <Text size="sm" fw={600}>
            {joined(" · ", placeOf(result), result.protocol, result.location)}
          </Text>
          {result.output && (
            <Code block mt={4} style={WRAPPED}>
              {result.output}
            </Code>
          )}
        </div>
      ))}
      {result_count > results.length && (
        <Text size="sm" c="dimmed">
          These are the first {results.length} of {formatCount(result_count)} results.
        </Text>
      )}
    </PanelPart>
  );
}

function Details({ check, onMoved }: { check: Check; onMoved: () => void }): ReactNode {
  const { may } = usePenTest();
  const { description, impact, solution, links } = check;
  const texts = { Description: description, Impact: impact, Solution: solution, References: links };
  return (
    <>
      {may("write") && !check.draft_id && (
        <Group gap="xs">
          <SiftButtons checkIds={[check.id]} areDismissed={check.is_dismissed} onMoved={onMoved} />
        </Group>
      )}
      <Facts
        facts={[
          { label: "Severity", value: <SeverityBadge severity={check.severity} /> },
          { label: "Status", value: <CheckStanding check={check} /> },
          { label: "Scanner's check", value: check.scanner_check_id },
          { label: "Weakness", value: check.cwe && `CWE-${check.cwe}` },
          { label: "CVSS vector", value: check.cvss_vector, wide: true },
          { label: "CVEs", value: check.cves && listOf(check.cves.split(" "), 20), wide: true },
        ]}
      />
      {Object.entries(texts)
        .filter(([, text]) => text)
        .map(([title, text]) => (
          <PanelPart key={title} title={title}>
            <UserText>{text}</UserText>
          </PanelPart>
        ))}
      <Results check={check} />
    </>
  );
}

interface Props {
  onMoved: (id: string) => void;
}

function OpenCheck({ id, onMoved }: Props & { id: string }): ReactNode {
  const { project } = usePenTest();
  const { close } = useOpenRow();
  const result = useLive(ImportedCheckDocument, { projectId: project.id, id, shown: SHOWN });
  function moved(): void {
    onMoved(id);
    close();
  }
  return (
    <SidePanel title={result.data?.pen_import_check[0]?.title ?? "Check"} onClose={close}>
      <Loaded result={result}>
        {({ pen_import_check: [check] }) =>
          check ? (
            <Details check={check} onMoved={moved} />
          ) : (
            <EmptyState icon={FileQuestion} level={3} title="Its report has been removed" />
          )
        }
      </Loaded>
    </SidePanel>
  );
}

/** The check that the address has open, if any. */
export function CheckPanel({ onMoved }: Props): ReactNode {
  const { id } = useOpenRow();
  return id && <OpenCheck id={id} onMoved={onMoved} />;
}
