import { Select, type SelectProps } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useRead } from "#web/lib/use-live.ts";
import { containing } from "#web/lib/use-url-state.ts";
import { ReportOrganisationsDocument, ReportProjectsDocument } from "./choices.generated.ts";

interface Props extends Omit<SelectProps, "value" | "onChange"> {
  /** Empty while none is chosen. */
  value: string;
  onChange: (id: string) => void;
}

/** Searches on the server, since a firm can have thousands. */
export function OrganisationSelect({ value, onChange, ...select }: Props): ReactNode {
  const [search, setSearch] = useState<string>();
  const { data, error } = useRead(ReportOrganisationsDocument, {
    where: { organisation_type: { _neq: "PLATFORM" }, name: { _ilike: containing(search ?? "") } },
    chosen: value ? [value] : [],
  });
  const chosen = data?.chosen ?? [];
  const others = data?.matches.filter(({ id }) => id !== value) ?? [];
  const nothingFound = error ? "The list did not load" : "No organisation has that name";
  return (
    <Select
      {...select}
      searchable
      clearable
      clearButtonProps={{ "aria-label": "Clear the organisation" }}
      value={value || null}
      searchValue={search ?? chosen[0]?.name ?? ""}
      onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      onDropdownClose={() => setSearch(undefined)}
      filter={({ options }) => options}
      nothingFoundMessage={data || error ? nothingFound : "Searching…"}
      data={[...chosen, ...others].map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(id) => onChange(id ?? "")}
    />
  );
}

/** An organisation's projects, as options. With `auditorId`, only those assigned to them. */
export function useProjectOptions(
  organisationId: string,
  auditorId?: string,
): { value: string; label: string }[] {
  const { data } = useRead(ReportProjectsDocument, {
    where: {
      organisation_id: { _in: organisationId ? [organisationId] : [] },
      ...(auditorId && { audited_by: { _eq: auditorId } }),
    },
  });
  return (
    data?.project.map(({ id, name }) => ({ value: String(id), label: `${name} (${id})` })) ?? []
  );
}
