import { NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDate, joined } from "#domain/common";
import {
  CONFIRMED_LABELS,
  DUE_LABELS,
  type FilterName,
  PRIORITY_LABELS,
  sourceLabel,
} from "#domain/findings";
import { useRead } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { FindingFilterChoicesDocument } from "./filters.generated.ts";
import type { ListFilter } from "./use-list-filter.ts";

type Choices = { value: string; label: string }[];

export function choicesOf(labels: Record<string, string>): Choices {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** It matches whole names, so it waits for Enter or for the focus to leave. */
function HostFilter({ host = "" }: { host?: string }): ReactNode {
  const url = useUrlState();
  const commit = ({ value }: HTMLInputElement): void => {
    if (value !== host) url.set({ host: value.trim() });
  };
  return (
    <TextInput
      key={host}
      label="Host"
      placeholder="Name or address"
      defaultValue={host}
      onBlur={({ currentTarget }) => commit(currentTarget)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && commit(currentTarget)}
    />
  );
}

export function MoreFilters(props: { projectId: number; filter: ListFilter }): ReactNode {
  const { fixed, chosen, applied } = props.filter;
  const url = useUrlState();
  const { data } = useRead(FindingFilterChoicesDocument, { projectId: props.projectId });
  const sources = (data?.sources ?? []).flatMap(({ source }) =>
    source ? { value: source, label: sourceLabel(source) } : [],
  );
  const scans = (data?.scans ?? []).map(({ number, name, scanned_at }) => ({
    value: String(number),
    label: joined(", ", scanned_at && formatDate(scanned_at), name),
  }));
  const select = (name: FilterName, label: string, choices: Choices): ReactNode =>
    !(name in fixed) && (
      <NativeSelect
        label={label}
        data={[{ value: "", label: "Any" }, ...choices]}
        value={chosen[name] ?? ""}
        onChange={({ currentTarget: { value } }) => url.set({ [name]: value })}
      />
    );
  const areFixed = applied.status === "fixed";
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs" px="lg" pb="md">
      {areFixed && select("confirmed", "Confirmation", choicesOf(CONFIRMED_LABELS))}
      {!areFixed && select("priority", "Priority", choicesOf(PRIORITY_LABELS))}
      {!areFixed && select("due", "Deadline", choicesOf(DUE_LABELS))}
      {select("exploited", "Exploitation", choicesOf({ yes: "Known exploited" }))}
      {select("source", "Source", sources)}
      {!fixed.host && <HostFilter host={chosen.host} />}
      {select("seenIn", "Reported by", scans)}
      {select("notSeenIn", "Not reported by", scans)}
    </SimpleGrid>
  );
}
