import { AUDIT_FILTERS, type AuditFilter, auditFilterInput, periodOf } from "#domain/audit";
import { useUrlState } from "#web/lib/use-url-state.ts";
import type { AuditEntriesQueryVariables } from "./AuditTrailPage.generated.ts";

type Where = AuditEntriesQueryVariables["where"];

/** The filters in the address that make sense, since anyone can edit an address. */
export function useAuditFilter(): AuditFilter & Record<string, string> {
  const url = useUrlState();
  const given = AUDIT_FILTERS.map((name) => [name, url.get(name)] as const);
  return Object.fromEntries(
    given.filter(([name, value]) => value && auditFilterInput.isValidSync({ [name]: value })),
  );
}

/** actions/audit/export.ts selects the same entries. */
export function whereOf(filter: AuditFilter): Where {
  const { organisation, person, what, record, operation } = filter;
  const { start, end } = periodOf(filter);
  const conditions: (Where | "" | undefined)[] = [
    organisation && { organisation_id: { _eq: organisation } },
    person && { _or: [{ actor_id: { _eq: person } }, { impersonator_id: { _eq: person } }] },
    what && { entity: { _eq: what } },
    record && { entity_id: { _eq: record } },
    operation && { operation: { _eq: operation } },
    start && { created_at: { _gte: start } },
    end && { created_at: { _lt: end } },
  ];
  return { _and: conditions.flatMap((condition) => condition || []) };
}
