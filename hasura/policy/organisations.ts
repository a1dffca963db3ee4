import { MEMBER_MANAGERS } from "#domain/organisations";
import { CLIENT_SIDE, IMPERSONATORS, type Role } from "#domain/tenancy";
import { type ActionPolicy, type AreaPolicy, maybeOne, withinTenant } from "./kit/index.ts";

const organisation = maybeOne("organisation", { organisation_id: "id" });

const ADMINS: Role[] = ["partner-admin", "platform-admin"];

/** Optional here, so that a missing one gets the form's own message. */
function texts(...lists: string[]): string[] {
  return lists.flatMap((list) => list.split(" ")).map((name) => `${name}: String`);
}

const DETAILS = texts(
  "organization legalName addLine1 addLine2 city state postcode country domain industry",
  "numberOfEmployees accountName accountFamilyName accountEmail accountPhone",
);
const PERSON = texts("contactName contactFamilyName contactPhone contactRole");
const CONTACT = [...PERSON, ...texts("contactEmail access contactPassword")];

const ORGANISATION_ID = "organisationId: uuid!";
const MEMBERSHIP_ID = "membershipId: uuid!";

const organisationActions: Omit<ActionPolicy, "returns">[] = [
  {
    name: "createEndClient",
    description: 'Adds an organisation of the type "customer" or "partner", with its first user.',
    arguments: [...texts("type partner tier salesRep"), "direct: Boolean", ...DETAILS, ...CONTACT],
    roles: ["platform-admin"],
  },
  {
    name: "createPartnerClient",
    description: "Adds a client to the caller's own partner, with its first user.",
    arguments: [...DETAILS, ...CONTACT],
    roles: ["partner-admin"],
  },
  {
    name: "updateOrganisation",
    description:
      "Changes an organisation's details. One that is left out stays, and null clears it.",
    arguments: [ORGANISATION_ID, ...DETAILS],
    roles: MEMBER_MANAGERS,
  },
  {
    name: "setCommercialTerms",
    description: "Sets an organisation's account manager and, for a partner, its tier.",
    arguments: [ORGANISATION_ID, ...texts("salesRep tier")],
    roles: ["platform-admin"],
  },
  {
    name: "setOrganisationState",
    description: "Makes an organisation active, inactive or removed. Nothing is deleted.",
    arguments: [ORGANISATION_ID, "state: String!"],
    roles: ADMINS,
  },
  {
    name: "moveClient",
    description: "Moves a client and its history to another partner, ending the old one's access.",
    arguments: [ORGANISATION_ID, ...texts("partner reason")],
    roles: ["platform-admin"],
  },
];

const memberActions: Omit<ActionPolicy, "returns" | "roles">[] = [
  {
    name: "addMember",
    description: 'Gives someone a role. A new user\'s access is "invitation" or "password".',
    arguments: [...texts("organisationId jobTitle"), ...CONTACT],
  },
  {
    name: "updateMember",
    description: "Changes a member's role, name, job title or phone number.",
    arguments: [MEMBERSHIP_ID, ...texts("jobTitle"), ...PERSON],
  },
  {
    name: "removeMember",
    description: "Takes one role away. Its access ends with the next request.",
    arguments: [MEMBERSHIP_ID],
  },
  {
    name: "setMemberActive",
    description: "Deactivates or reactivates the member's account, in every role that they hold.",
    arguments: [MEMBERSHIP_ID, "active: Boolean!"],
  },
  {
    name: "resendInvitation",
    description: "Mails a new invitation, which replaces any earlier one.",
    arguments: [MEMBERSHIP_ID],
  },
];

const SUMMARY = "id organisation_id org_subscription_count client_count";

export const organisations: AreaPolicy = {
  tables: [
    {
      name: "member",
      aggregations: true,
      relationships: { organisation },
      select: [
        withinTenant(MEMBER_MANAGERS).columns(
          "id organisation_id user_id role name family_name full_name email job_title phone",
          "status created_at",
        ),
      ],
    },
    {
      name: "organisation_summary",
      select: [
        withinTenant(ADMINS).columns(SUMMARY, "org_user_count report_count"),
        withinTenant(["partner-sales", "platform-resource-manager"]).columns(SUMMARY),
      ],
    },
    {
      name: "impersonation",
      aggregations: true,
      select: [
        withinTenant([...CLIENT_SIDE, "platform-admin"]).columns(
          "id organisation_id user_name role impersonator_name impersonator_organisation_name",
          "reason started_at ends_at",
        ),
      ],
    },
  ],
  types: [
    {
      name: "OrganisationChange",
      fields: ["organisationId: uuid!"],
      relationships: { organisation: maybeOne("organisation", { organisationId: "id" }) },
    },
    {
      name: "MemberChange",
      fields: ["membershipId: uuid!"],
      relationships: { member: maybeOne("member", { membershipId: "id" }) },
    },
    { name: "ImpersonationGrant", fields: ["grantId: uuid!", "endsAt: String!"] },
  ],
  actions: [
    ...organisationActions.map((action) => ({ ...action, returns: "OrganisationChange!" })),
    ...memberActions.map((action) => ({
      ...action,
      returns: "MemberChange!",
      roles: MEMBER_MANAGERS,
    })),
    {
      name: "startImpersonation",
      description: "Grants acting as a client's user. Send its id as x-gatehouse-impersonation.",
      arguments: texts("loginName membershipId reason minutes"),
      returns: "ImpersonationGrant!",
      roles: IMPERSONATORS,
    },
    {
      name: "endImpersonation",
      description: "Ends one of the caller's grants now.",
      arguments: ["grantId: uuid!"],
      returns: "ImpersonationGrant!",
      roles: IMPERSONATORS,
    },
  ],
};
