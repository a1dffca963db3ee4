import type { Role } from "#domain/tenancy";
import { sqlOne } from "./database.ts";
import { type TestUser, uniqueWord } from "./tenants.ts";

const person = (contactRole: Role) => ({
  contactName: "Ada",
  contactFamilyName: "King",
  contactPhone: "+44 7700 900123",
  contactRole,
});

const firstUser = (role: Role) => ({
  ...person(role),
  contactEmail: `${uniqueWord()}@example.test`,
});

/** The form for a new user. */
export const newContact = (role: Role) => ({ ...firstUser(role), jobTitle: "Engineer" });

/** The form that changes a member. */
export const changedMember = (role: Role) => ({ ...person(role), jobTitle: "Engineer" });

/** The partner's form for a client. */
export const newClient = () => ({
  organization: `Client ${uniqueWord()}`,
  accountName: "Pat",
  accountFamilyName: "Lowe",
  accountEmail: "pat@example.test",
  ...firstUser("customer"),
});

/** The platform admin's form for a partner. */
export const newPartner = (salesRep: string) => ({
  type: "partner",
  organization: `Partner ${uniqueWord()}`,
  tier: "tier-2",
  industry: "IT services",
  numberOfEmployees: "12",
  salesRep,
  ...firstUser("partner-admin"),
});

export function membershipOf({ id, role, organisationId }: TestUser) {
  return sqlOne<{ membershipId: string }>(
    `select id as "membershipId" from membership
     where user_id = $1 and role = $2 and organisation_id = $3`,
    [id, role, organisationId],
  );
}
