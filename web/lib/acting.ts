import { IMPERSONATION_HEADER, type Role } from "#domain/tenancy";
import { recall, remember } from "./storage.ts";

/** Which of their roles someone has chosen and, while they act as another user, the grant. */
export interface Acting {
  role: Role;
  orgId: string;
  grant?: { id: string; endsAt: string };
}

const KEY = "acting";

// A new tab begins in the role that was last chosen, but a grant stays in its own tab.
let acting = recall<Acting>(KEY) ?? recall<Acting>(KEY, "localStorage");

export function currentActing(): Acting | null {
  return acting;
}

export function actingHeaders(): Record<string, string> {
  if (!acting) return {};
  return {
    "x-hasura-role": acting.role,
    "x-hasura-organisation-id": acting.orgId,
    ...(acting.grant && { [IMPERSONATION_HEADER]: acting.grant.id }),
  };
}

export function keepActing(next: Acting | null): void {
  acting = next;
  remember(KEY, next);
  remember(KEY, next && { ...next, grant: undefined }, "localStorage");
}

/** Loads the page afresh, so that no cached row, socket or colour of the last role remains. */
export function switchTo(next: Acting | null, path = "/home"): void {
  keepActing(next);
  location.assign(path);
}

/** One step back: from a grant to the role that held it, or from a role to the first. */
export function withoutLastChoice(): Acting | null {
  return acting?.grant ? { role: acting.role, orgId: acting.orgId } : null;
}
