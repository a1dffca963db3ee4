// The variables that the busiest pages send as they open.
import { dayOf } from "#domain/common";
import { findingsWhere } from "#domain/findings";
import type { Person } from "./estate/people.ts";
import type { Variables } from "./page-reads.ts";

const FIRST_PAGE = { limit: 20, offset: 0 };

export function attentionFilter({ role }: Person): Variables {
  const parties = ["team", "board", "partner", ...(role === "partner-admin" ? ["sales"] : [])];
  return { waits_on: { _in: parties } };
}

export const INBOX_VARIABLES: Variables = { where: {}, ...FIRST_PAGE };

export function portfolioVariables({ organisationId }: Person): Variables {
  return {
    where: { partner_organisation_id: { _eq: organisationId }, name: { _ilike: "%%" } },
    order: [{ urgency: "asc_nulls_last" }, { due_on: "asc" }, { name: "asc" }, { id: "asc" }],
    ...FIRST_PAGE,
  };
}

export function findingPageVariables(projectId: number): Variables {
  return {
    projectId,
    where: findingsWhere(projectId, {}, dayOf(new Date())) as Variables,
    orderBy: [{ priority: "asc" }, { severity: "desc" }, { due_on: "asc" }, { id: "asc" }],
    ...FIRST_PAGE,
    mustCount: false,
  };
}
