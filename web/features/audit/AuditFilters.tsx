import { NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { AUDIT_OPERATIONS, type AuditFilter, auditFilterInput, inWords } from "#domain/audit";
import { formatDate, parseTypedDate } from "#domain/common";
import { useRead } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { optionsOf } from "#web/ui/ListControls.tsx";
import { AuditEntitiesDocument } from "./AuditFilters.generated.ts";
import { OrganisationPicker, PersonPicker } from "./pickers.tsx";

interface DayProps {
  name: "from" | "to";
  label: string;
  day: string | undefined;
}

/** Applies a date as soon as it is whole, and explains one that is not when focus leaves. */
function DayFilter({ name, label, day }: DayProps): ReactNode {
  const url = useUrlState();
  const [draft, setDraft] = useState<{ text: string; isWrong?: true }>();
  const dayIn = (text: string): string | undefined => {
    const typed = text.trim() === "" ? "" : parseTypedDate(text);
    return typed && !auditFilterInput.isValidSync({ [name]: typed }) ? undefined : typed;
  };
  return (
    <TextInput
      label={label}
      placeholder="dd/mm/yyyy"
      autoComplete="off"
      value={draft?.text ?? (day ? formatDate(day) : "")}
      error={draft?.isWrong && "Enter a real date as dd/mm/yyyy"}
      onChange={({ currentTarget: { value: text } }) => {
        setDraft({ text });
        const typed = dayIn(text);
        if (typed !== undefined) url.set({ [name]: typed });
      }}
      onBlur={({ currentTarget: { value: text } }) =>
        setDraft(dayIn(text) === undefined ? { text, isWrong: true } : undefined)
      }
    />
  );
}

export function AuditFilters({ filter }: { filter: AuditFilter }): ReactNode {
  const url = useUrlState();
  const entities = useRead(AuditEntitiesDocument, {}).data?.audit_entity ?? [];
  const kinds = new Set([...entities.map(({ id }) => id), filter.what]);
  return (
    <SimpleGrid cols={{ base: 2, sm: 3, lg: 6 }} spacing="xs" px="lg" pb="md">
      <OrganisationPicker
        label="Organisation"
        none="Any"
        value={filter.organisation ?? ""}
        onChange={(organisation) => url.set({ organisation })}
      />
      <PersonPicker
        label="Person"
        none="Anyone"
        value={filter.person ?? ""}
        onChange={(person) => url.set({ person })}
      />
      <NativeSelect
        label="What"
        data={[
          { value: "", label: "Anything" },
          ...[...kinds].flatMap((value) => (value ? { value, label: inWords(value) } : [])),
        ]}
        value={filter.what ?? ""}
        onChange={({ currentTarget: { value } }) => url.set({ what: value, record: "" })}
      />
      <NativeSelect
        label="Operation"
        data={[{ value: "", label: "Any" }, ...optionsOf(AUDIT_OPERATIONS)]}
        value={filter.operation ?? ""}
        onChange={({ currentTarget: { value } }) => url.set({ operation: value })}
      />
      <DayFilter name="from" label="From" day={filter.from} />
      <DayFilter name="to" label="To" day={filter.to} />
    </SimpleGrid>
  );
}
