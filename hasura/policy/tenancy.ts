import { CLIENT_MANAGERS, CLIENT_SIDE, NO_ROLE, ALL_ROLES, type Role } from "#domain/tenancy";
import {
  AUDITABLE,
  type AreaPolicy,
  type Filter,
  Grant,
  USER_ID,
  everyRow,
  many,
  maybeOne,
  tenantFilter,
  withinTenant,
} from "./kit/index.ts";

const isStaff = { memberships: { organisation_type: { _eq: "PLATFORM" } } };

const managesAccount = (role: Role): Filter => ({
  managed_organisations: tenantFilter(role, { column: "id" }),
});

/** Colleagues and clients, their account manager, and whoever audits one of their projects. */
const knownPeople = new Grant(CLIENT_SIDE, (role) => [
  {
    _or: [
      { memberships: tenantFilter(role) },
      { audited_projects: tenantFilter(role) },
      managesAccount(role),
    ],
  },
]);

const selfAndAccountManagers = new Grant(["partner-sales"], (role) => [
  { _or: [{ id: { _eq: USER_ID } }, managesAccount(role)] },
]);

const ORGANISATION = "id name organisation_type state industry no_of_employee";
const DETAILS = [
  "state_set_by_firm legal_name tier direct domain sales_rep created_at erased_at",
  "address_line_1 address_line_2 city county postcode country",
  "account_contact_name account_contact_family_name account_contact_email account_contact_phone",
];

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
        account_manager: maybeOne("user", { sales_rep: "id" }),
        summary: maybeOne("organisation_summary", { id: "id" }),
      },
      select: [
        withinTenant(["customer", "board-member", ...CLIENT_MANAGERS], { column: "id" }).columns(
          ORGANISATION,
          ...DETAILS,
        ),
        withinTenant(["auditor"], { forAuditor: { projects: AUDITABLE } }).columns(ORGANISATION),
        withinTenant(["learner"], { column: "id" }).columns("id name"),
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
        managed_organisations: many("organisation", { id: "sales_rep" }),
      },
      select: [
        knownPeople.columns(PERSON),
        everyRow(["auditor", "platform-resource-manager"]).where(isStaff).columns(PERSON),
        selfAndAccountManagers.columns(PERSON),
        everyRow(["platform-admin"]).columns(PERSON, "deactivated_at second_factor_at"),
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
        "needsSecondFactor: Boolean!",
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
      roles: [...ALL_ROLES, NO_ROLE],
    },
  ],
};
