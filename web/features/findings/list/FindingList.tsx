import { SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import type { FindingFilter } from "#domain/findings";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { FindingFilters } from "./FindingFilters.tsx";
import { FindingResults, type ResultsProps } from "./FindingResults.tsx";
import { FixList } from "./FixList.tsx";
import { useListFilter } from "./use-list-filter.ts";

interface Props extends ResultsProps {
  description?: ReactNode;
  /** Filters that the user cannot change, such as one scan's number. */
  fixed?: FindingFilter;
}

const VIEWS = [
  { value: "findings", label: "Each finding" },
  { value: "fixes", label: "By fix" },
];

/** A project's findings, with all of its state in the address. A page can hold only one. */
export function FindingList({ description, fixed = {}, ...list }: Props): ReactNode {
  const { projectId, title, notScannedAction } = list;
  const url = useUrlState();
  const filter = useListFilter(fixed);
  // The groups count all of a project's open findings, so a narrower list does not offer them.
  const mayGroup = Object.keys(fixed).length === 0;
  const isGrouped = mayGroup && url.get("view") === "fixes";
  const views = mayGroup && (
    <SegmentedControl
      aria-label="View"
      data={VIEWS}
      value={isGrouped ? "fixes" : "findings"}
      onChange={(view) => url.set({ view: view === "fixes" ? view : "", sort: "" })}
    />
  );
  return (
    <Panel key={projectId} flush title={title} description={description} aside={views}>
      {isGrouped ? (
        <FixList projectId={projectId} notScannedAction={notScannedAction} />
      ) : (
        <>
          <FindingFilters projectId={projectId} filter={filter} />
          <FindingResults {...list} filter={filter} />
        </>
      )}
    </Panel>
  );
}
