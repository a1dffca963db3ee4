import { type Group, ROLES, type Role, groupOf } from "#domain/tenancy";

export type OrganisationType = "PLATFORM" | "PARTNER" | "CLIENT";

const GROUPS: Record<OrganisationType, Group> = {
  PLATFORM: "platform",
  PARTNER: "partner",
  CLIENT: "customer",
};

/** The role without which nobody could manage an organisation's people. */
export const ADMIN_ROLES: Record<OrganisationType, Role> = {
  PLATFORM: "platform-admin",
  PARTNER: "partner-admin",
  CLIENT: "customer",
};

export const MEMBER_MANAGERS = Object.values(ADMIN_ROLES);

const MANAGES: Partial<Record<Role, Group[]>> = {
  "platform-admin": ["platform", "partner", "customer"],
  "partner-admin": ["partner", "customer"],
  customer: ["customer"],
};

export function rolesIn(type: OrganisationType): Role[] {
  return ROLES.filter((role) => groupOf(role) === GROUPS[type]);
}

/** The roles that someone may give or take away in an organisation within their reach. */
export function grantableRoles(granter: Role, type: OrganisationType): Role[] {
  return MANAGES[granter]?.includes(GROUPS[type]) ? rolesIn(type) : [];
}
