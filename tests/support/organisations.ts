import type { Role } from "#domain/tenancy";
import { sqlOne } from "./database.ts";
import { type TestUser, uniqueWord } from "./tenants.ts";

/** The fields of a user form, for somebody new. */
export const newContact = (contactRole: Role) => ({
  contactName: "Ada",
  contactFamilyName: "King",
  contactEmail: `${uniqueWord()}@example.test`,
  contactPhone: "+44 7700 900123",
  jobTitle: "Engineer",
  contactRole,
});

/** The partner's form for a client. */
export const newClient = () => ({
  organization: `Client ${uniqueWord()}`,
  accountName: "Pat",
  accountFamilyName: "Lowe",
  accountEmail: "pat@example.test",
  ...newContact("customer"),
});

/** The platform admin's form for a partner. */
export const newPartner = (salesRep: string) => ({
  type: "partner",
  organization: `Partner ${uniqueWord()}`,
  tier: "tier-2",
  industry: "IT services",
  numberOfEmployees: "12",
  salesRep,
  ...newContact("partner-admin"),
});

export function membershipOf({ id, role, organisationId }: TestUser) {
  return sqlOne<{ membershipId: string }>(
    `select id as "membershipId" from membership
     where user_id = $1 and role = $2 and organisation_id = $3`,
    [id, role, organisationId],
  );
}
