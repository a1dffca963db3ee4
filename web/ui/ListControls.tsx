import { Button, Group, NativeSelect, Text, TextInput } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { Search, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatCount } from "#domain/common";
import { PAGE_SIZE, useUrlState } from "#web/lib/use-url-state.ts";
import { EmptyState } from "./EmptyState.tsx";

/** Writes ?search= once typing pauses. */
export function SearchBox({ label }: { label: string }): ReactNode {
  const url = useUrlState();
  const [typing, setTyping] = useState<string>();
  const commit = useDebouncedCallback((search: string) => {
    url.set({ search }, { replace: true });
  }, 250);
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={16} aria-hidden />}
      w={{ base: "100%", sm: 300 }}
      value={typing ?? url.get("search")}
      onChange={({ currentTarget: { value } }) => {
        setTyping(value);
        commit(value);
      }}
      onBlur={() => {
        commit.flush();
        setTyping(undefined);
      }}
    />
  );
}

interface FilterProps {
  /** Its parameter in the address. */
  name: string;
  label: string;
  /** What the list shows with no choice made, such as "All roles". */
  all: string;
  options: { value: string; label: string }[];
}

export function optionsOf(labelled: Record<string, { label: string }>): FilterProps["options"] {
  return Object.entries(labelled).map(([value, { label }]) => ({ value, label }));
}

export function FilterSelect({ name, label, all, options }: FilterProps): ReactNode {
  const url = useUrlState();
  return (
    <NativeSelect
      aria-label={label}
      flex={{ base: "1 1 140px", sm: "none" }}
      data={[{ value: "", label: all }, ...options]}
      value={url.get(name)}
      onChange={({ currentTarget: { value } }) => url.set({ [name]: value })}
    />
  );
}

/** The row of a search box and filters above a flush panel's table. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group gap="xs" px="lg" py="md">
      {children}
    </Group>
  );
}

export function NoMatches({ filters = ["search"] }: { filters?: string[] }): ReactNode {
  const url = useUrlState();
  const blanks = Object.fromEntries(filters.map((name) => [name, ""]));
  const clear = (
    <Button variant="default" onClick={() => url.set(blanks)}>
      Clear filters
    </Button>
  );
  return <EmptyState icon={SearchX} title="Nothing matches" action={clear} />;
}

const COUNTED_AHEAD = 1000;

/** How far to count a list that grows for ever, so that its first page does not read it all. */
export function useCountLimit(): number {
  return useUrlState().paging.offset + COUNTED_AHEAD + 1;
}

interface PagerProps {
  total: number | undefined;
  /** From `useCountLimit`, where the count stopped there. */
  countLimit?: number;
}

export function Pager({ total, countLimit }: PagerProps): ReactNode {
  const { page, paging, set } = useUrlState();
  if (!total) return null;
  const last = Math.min(paging.offset + PAGE_SIZE, total);
  const [from, to] = [paging.offset + 1, last].map(formatCount);
  const of = total === countLimit ? `more than ${formatCount(total - 1)}` : formatCount(total);
  const pages = Math.ceil(total / PAGE_SIZE);
  const step = (label: string, target: number): ReactNode => (
    <Button
      variant="default"
      size="xs"
      disabled={target < 1 || target > pages}
      onClick={() => set({ page: String(target) })}
    >
      {label}
    </Button>
  );
  return (
    <Group justify="space-between" px="lg" py="sm" style={{ borderTop: "1px solid var(--line)" }}>
      <Text size="sm" c="dimmed" role="status">
        {page > pages ? `${of} on earlier pages` : `${from} to ${to} of ${of}`}
      </Text>
      {(pages > 1 || page > 1) && (
        <Group gap="xs">
          {step("Previous", Math.min(page - 1, pages))}
          {step("Next", page + 1)}
        </Group>
      )}
    </Group>
  );
}
