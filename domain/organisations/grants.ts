import { type Group, ROLES, type Role, groupOf, roleLabel } from "#domain/tenancy";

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

/** Whoever chooses a board member's password could sign for them, so a customer only invites. */
export function mayChoosePasswords(granter: Role): boolean {
  return groupOf(granter) !== "customer";
}

interface Departure {
  /** Who is making the change. */
  by: Role;
  type: OrganisationType;
  organisationName: string;
  role: Role;
  /** How many others hold that role there, and can sign in. */
  others: number;
}

/** Why someone who can sign in must keep a role. A client's partner can always add another user. */
export function lastAdminProblem(departure: Departure): string | undefined {
  const { by, type, organisationName, role, others } = departure;
  const hasHelpOutside = type === "CLIENT" && groupOf(by) !== "customer";
  if (role !== ADMIN_ROLES[type] || others > 0 || hasHelpOutside) return undefined;
  return (
    `This is the last person who can manage ${organisationName}. ` +
    `Give someone else the ${roleLabel(role)} role first, and let them accept it.`
  );
}
