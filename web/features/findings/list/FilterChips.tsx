import { Button, Group, Text } from "@mantine/core";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { FILTER_NAMES, type FindingFilter, describeFilter, scansNamedIn } from "#domain/findings";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { FindingFilterNamesDocument } from "./filters.generated.ts";

export function withoutFilters(): Record<string, string> {
  return Object.fromEntries(FILTER_NAMES.map((name) => [name, ""]));
}

export function FilterChips(props: { projectId: number; chosen: FindingFilter }): ReactNode {
  const { projectId, chosen } = props;
  const url = useUrlState();
  const scans = scansNamedIn(chosen);
  const [{ data }] = useQuery({
    query: FindingFilterNamesDocument,
    variables: { projectId, scans, fixes: chosen.fix ? [chosen.fix] : [] },
    pause: scans.length === 0 && !chosen.fix,
  });
  const names = { fix: data?.vulnerability[0]?.title, scans: data?.project_scans ?? [] };
  const chips = describeFilter(chosen, names);
  return (
    <Group gap={6} px="lg" pb="md" role="group" aria-label="Filters in use">
      {chips.map(({ name, words }) => (
        <Button
          key={name}
          variant="light"
          size="xs"
          radius="xl"
          maw="min(100%, 26rem)"
          aria-label={`Remove filter: ${words}`}
          rightSection={<X size={14} aria-hidden />}
          onClick={() => url.set({ [name]: "" })}
        >
          <Text span inherit truncate lh={1.5}>
            {words}
          </Text>
        </Button>
      ))}
      {chips.length > 1 && (
        <Button variant="subtle" size="xs" onClick={() => url.set(withoutFilters())}>
          Remove all
        </Button>
      )}
    </Group>
  );
}
