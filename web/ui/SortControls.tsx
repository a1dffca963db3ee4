import { Box, NativeSelect, UnstyledButton } from "@mantine/core";
import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import type { Sorting } from "#web/lib/use-sorting.ts";
import classes from "./ui.module.css";

export function ariaSort(sorting?: Sorting, sort?: string): "ascending" | "descending" | undefined {
  if (!sorting || sorting.key !== sort) return undefined;
  return sorting.isDescending ? "descending" : "ascending";
}

export function SortButton(props: { sorting: Sorting; sort: string; label: string }): ReactNode {
  const { sorting, sort, label } = props;
  const order = ariaSort(sorting, sort);
  const Icon = { ascending: ArrowUp, descending: ArrowDown, none: ChevronsUpDown }[order ?? "none"];
  return (
    <>
      <UnstyledButton
        visibleFrom="sm"
        className={classes.sortButton}
        onClick={() => sorting.choose(order === "ascending" ? `-${sort}` : sort)}
      >
        {label}
        <Icon size={14} aria-hidden />
      </UnstyledButton>
      <Box component="span" hiddenFrom="sm">
        {label}
      </Box>
    </>
  );
}

interface SelectProps {
  sorting: Sorting;
  columns: { label: string; sort?: string }[];
}

/** On a phone a table has no headings to press. */
export function SortSelect({ sorting, columns }: SelectProps): ReactNode {
  const options = columns.flatMap(({ label, sort }) =>
    sort
      ? [
          { value: sort, label: `${label}, ascending` },
          { value: `-${sort}`, label: `${label}, descending` },
        ]
      : [],
  );
  return (
    <NativeSelect
      hiddenFrom="sm"
      aria-label="Sort by"
      px="lg"
      pb="md"
      data={options}
      value={(sorting.isDescending ? "-" : "") + sorting.key}
      onChange={({ currentTarget: { value } }) => sorting.choose(value)}
    />
  );
}
