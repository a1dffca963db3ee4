import { REPORT_KINDS } from "#domain/reports";
import { useSession } from "#web/lib/session.ts";
import type { Direction } from "#web/lib/use-sorting.ts";
import { containing, toProjectId, useUrlState } from "#web/lib/use-url-state.ts";
import type { ReportsSubscriptionVariables as Variables } from "./ReportList.generated.ts";

export const FILTERS = ["search", "org", "project", "kind"];

export type Order = Exclude<Variables["order"], unknown[]>;

export const ORDERS: Record<string, (direction: Direction) => Order> = {
  title: (direction) => ({ report_title: direction }),
  organisation: (direction) => ({ organisation: { name: direction } }),
  project: (direction) => ({ project_name: direction }),
  updated: (direction) => ({ updated_at: direction }),
};

/** The organisation that the list is narrowed to. Empty for all of those within reach. */
export function useListedOrganisationId(): string {
  const { group, orgId } = useSession();
  const chosen = useUrlState().id("org");
  if (group === "customer") return orgId;
  return chosen?.toLowerCase() ?? "";
}

export function useReportFilter(): Variables["where"] {
  const url = useUrlState();
  const organisationId = useListedOrganisationId();
  const kind = url.oneOf("kind", Object.keys(REPORT_KINDS));
  const match = { _ilike: containing(url.get("search")) };
  const isFound = [
    { report_title: match },
    { project_name: match },
    { organisation: { name: match } },
    { uploads: { name: match } },
  ];
  return {
    ...(organisationId && { organisation_id: { _eq: organisationId } }),
    ...(url.get("project") && { project_id: { _eq: toProjectId(url.get("project")) } }),
    ...(kind && { kind: { _eq: kind } }),
    ...(url.get("search") && { _or: isFound }),
  };
}
