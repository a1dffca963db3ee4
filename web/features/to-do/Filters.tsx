import type { ReactNode } from "react";
import { DUE_CHOICES, MINE, UNASSIGNED } from "#domain/to-do";
import { FilterSelect, SearchBox, Toolbar, optionsOf } from "#web/ui/ListControls.tsx";
import { useFilter } from "./use-filter.ts";
import type { Totals } from "./use-totals.ts";

export function Filters({ totals }: { totals: Totals }): ReactNode {
  const { owner } = useFilter();
  const owners = [
    { value: MINE, label: "Mine" },
    { value: UNASSIGNED, label: "Unassigned" },
    ...totals.owners.map((each) => ({ value: each.owner_id ?? "", label: each.owner_name ?? "" })),
  ];
  // Or the box would say "Any owner" while the filter still applied.
  if (owner && !owners.some(({ value }) => value === owner)) {
    owners.push({ value: owner, label: "Someone with nothing to do" });
  }
  return (
    <Toolbar>
      <SearchBox label="Search the list" />
      <FilterSelect name="owner" label="Filter by owner" all="Any owner" options={owners} />
      <FilterSelect
        name="due"
        label="Filter by date"
        all="Any date"
        options={optionsOf(DUE_CHOICES)}
      />
    </Toolbar>
  );
}
