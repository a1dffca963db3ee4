import type { ReactNode } from "react";
import { useRead } from "#web/lib/use-live.ts";
import { type ChoiceProps, SearchSelect, useTypedSearch } from "#web/ui/SearchSelect.tsx";
import { ReportOrganisationsDocument, ReportProjectsDocument } from "./choices.generated.ts";

export function OrganisationSelect(props: ChoiceProps): ReactNode {
  const search = useTypedSearch();
  const result = useRead(ReportOrganisationsDocument, {
    where: { organisation_type: { _neq: "PLATFORM" }, name: { _ilike: search.pattern } },
    chosen: props.value ? [props.value] : [],
  });
  return <SearchSelect {...props} search={search} result={result} />;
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
