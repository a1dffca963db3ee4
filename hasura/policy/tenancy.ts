import { CLIENT_MANAGERS, CLIENT_SIDE, NO_ROLE, ROLES } from "#domain/tenancy";
import {
  AUDITABLE,
  type AreaPolicy,
  Grant,
  USER_ID,
  everyRow,
  many,
  maybeOne,
  tenantFilter,
  withinTenant,
} from "./kit/index.ts";

const isStaff = { memberships: { organisation_type: { _eq: "PLATFORM" } } };

/** Colleagues and clients, and whoever audits a project that the reader can see. */
const knownPeople = new Grant(CLIENT_SIDE, (role) => [
  { _or: [{ memberships: tenantFilter(role) }, { audited_projects: tenantFilter(role) }] },
]);

const PERSON = "id name family_name full_name email job_title";
const MEMBERSHIP = "id user_id organisation_id role";

export const tenancy: AreaPolicy = {
  tables: [
    {
      name: "organisation",
      aggregations: true,
      relationships: {
        projects: many("project", { id: "organisation_id" }),
        memberships: many("membership", { id: "organisation_id" }),
        subscriptions: many("customer_subscription", { id: "organisation_id" }),
        partner_relation: maybeOne("organisation_relation", { id: "client_organisation_id" }),
      },
      select: [
        withinTenant(ROLES, { column: "id", forAuditor: { projects: AUDITABLE } }).columns(
          "id name organisation_type state industry no_of_employee",
        ),
      ],
    },
    {
      name: "organisation_relation",
      relationships: { partner: maybeOne("organisation", { partner_organisation_id: "id" }) },
      select: [
        withinTenant(CLIENT_MANAGERS, { column: "client_organisation_id" }).columns(
          "id partner_organisation_id client_organisation_id",
        ),
      ],
    },
    {
      name: "user",
      relationships: {
        memberships: many("membership", { id: "user_id" }),
        audited_projects: many("project", { id: "audited_by" }),
      },
      select: [
        knownPeople.columns(PERSON),
        everyRow(["auditor", "platform-resource-manager"]).where(isStaff).columns(PERSON),
        everyRow(["partner-sales"])
          .where({ id: { _eq: USER_ID } })
          .columns(PERSON),
        everyRow(["platform-admin"]).columns(PERSON),
      ],
    },
    {
      name: "membership",
      relationships: { user: maybeOne("user", { user_id: "id" }) },
      select: [
        withinTenant([...CLIENT_SIDE, "platform-admin"]).columns(MEMBERSHIP),
        everyRow(["platform-resource-manager"])
          .where({ organisation_type: { _eq: "PLATFORM" } })
          .columns(MEMBERSHIP),
      ],
    },
  ],
  types: [
    {
      name: "Session",
      fields: [
        "userId: uuid",
        "name: String",
        "email: String",
        "jobTitle: String",
        "roles: [SessionRole!]!",
        "isBlocked: Boolean!",
        "impersonatorName: String",
        "hasAcceptedTerms: Boolean!",
        "isMailDelivered: Boolean!",
        "flags: [String!]!",
        "brand: SessionBrand",
      ],
    },
    {
      name: "SessionBrand",
      fields: [
        "name: String!",
        "logoUrl: String",
        "primary: String!",
        "buttonText: String!",
        "accent: String!",
        "hover: String!",
      ],
    },
    { name: "SessionRole", fields: ["role: String!", "orgId: uuid!", "orgName: String!"] },
  ],
  actions: [
    {
      name: "session",
      kind: "query",
      description: "Who is signed in, and their roles with the active one first.",
      arguments: [],
      returns: "Session!",
      roles: [...ROLES, NO_ROLE],
    },
  ],
};
