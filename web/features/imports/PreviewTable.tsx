import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type DisplayStatus, formatDate, isDay, joined, listOf } from "#domain/common";
import type { PreviewRow } from "#domain/imports";
import { PAGE_SIZE, useUrlState } from "#web/lib/use-url-state.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { FilterSelect, NoMatches, Pager, Toolbar } from "#web/ui/ListControls.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { UserText } from "#web/ui/UserText.tsx";

const OUTCOMES = {
  problem: { label: "Has problems", colour: "red" },
  new: { label: "New", colour: "green" },
  held: { label: "Already here", colour: "grey" },
} satisfies Record<string, DisplayStatus>;

type Outcome = keyof typeof OUTCOMES;

const IN_ORDER = Object.keys(OUTCOMES) as Outcome[];

function outcomeOf({ problems, adds }: PreviewRow): Outcome {
  if (problems.length > 0) return "problem";
  return adds.length > 0 ? "new" : "held";
}

function lines(main: string | undefined, ...details: (string | undefined)[]): ReactNode {
  const detail = joined("\n", ...details);
  if (!main && !detail) return null;
  return (
    <div>
      <UserText fw={500}>{main}</UserText>
      <UserText size="xs" c="dimmed">
        {detail}
      </UserText>
    </div>
  );
}

function client({ id, cells }: PreviewRow): ReactNode {
  return lines(cells.organization, joined(" · ", `Row ${id}`, cells.domain, cells.city));
}

function contact({ cells }: PreviewRow): ReactNode {
  const name = joined(" ", cells.contactName, cells.contactFamilyName);
  const role = cells.contactRole === "board-member" ? "Board member" : undefined;
  return lines(name, role, cells.contactEmail, cells.contactPhone);
}

function certificate({ cells }: PreviewRow): ReactNode {
  const dates = [cells.issuedOn, cells.expiresOn].map((day = "") =>
    isDay(day) ? formatDate(day) : day,
  );
  return lines(cells.level, cells.officialNumber, joined(" to ", ...dates));
}

function result(row: PreviewRow): ReactNode {
  const outcome = outcomeOf(row);
  const label = outcome === "new" ? `New ${listOf(row.adds)}` : OUTCOMES[outcome].label;
  return (
    <Stack gap={4} align="flex-start" maw={420}>
      <StatusBadge status={{ ...OUTCOMES[outcome], label }} />
      {row.problems.map((problem) => (
        <UserText key={problem}>{problem}</UserText>
      ))}
    </Stack>
  );
}

/** Rows with problems come first, so that none hides on a later page. */
export function PreviewTable({ rows }: { rows: PreviewRow[] }): ReactNode {
  const url = useUrlState();
  const withOutcome = (outcome: Outcome): PreviewRow[] =>
    rows.filter((row) => outcomeOf(row) === outcome);
  const chosen = url.oneOf("show", IN_ORDER);
  const shown = (chosen ? [chosen] : IN_ORDER).flatMap(withOutcome);
  const options = IN_ORDER.map((value) => ({
    value,
    label: `${OUTCOMES[value].label} (${withOutcome(value).length})`,
  }));
  const { offset } = url.paging;
  return (
    <>
      <Toolbar>
        <FilterSelect
          name="show"
          label="Rows to show"
          all={`All rows (${rows.length})`}
          options={options}
        />
        <Text size="sm" c="dimmed">
          Each is shown as it was read.
        </Text>
      </Toolbar>
      <DataTable
        label="Rows of the file"
        rows={shown.slice(offset, offset + PAGE_SIZE)}
        empty={<NoMatches filters={["show"]} />}
        columns={[
          { label: "Client", cell: client },
          { label: "Contact", cell: contact },
          { label: "Certificate", cell: certificate },
          { label: "Result", cell: result },
        ]}
      />
      <Pager total={shown.length} />
    </>
  );
}
