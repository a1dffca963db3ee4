import { createContext, use } from "react";
import { useSearchParams } from "react-router-dom";
import type { Brand } from "#domain/branding";
import { UUID_PATTERN } from "#domain/common";
import type { Flag } from "#domain/platform";
import type { Group, Role } from "#domain/tenancy";

export interface HeldRole {
  role: Role;
  orgId: string;
  orgName: string;
}

export interface SessionUser extends HeldRole {
  userId: string;
  name: string;
  email: string;
  jobTitle: string | null;
  group: Group;
  /** The active one first. */
  roles: HeldRole[];
  /** Who is really there, while this user is being impersonated. */
  impersonatorName: string | null;
  hasAcceptedTerms: boolean;
  isMailDelivered: boolean;
  flags: string[];
  brand: Brand;
  /** Reads all of this again, after a change to any of it. */
  refresh: () => void;
}

export const SessionContext = createContext<SessionUser | null>(null);

/** The signed-in user. Every page behind the guard has one. */
export function useSession(): SessionUser {
  const user = use(SessionContext);
  if (!user) throw new Error("useSession was called outside the guard");
  return user;
}

export function useFlag(flag: Flag): boolean {
  return useSession().flags.includes(flag);
}

/** Whose services are on screen: the client that a partner chose, or the user's own organisation. */
export function useChosenOrganisationId(): string {
  const { group, orgId } = useSession();
  const chosen = useSearchParams()[0].get("org") ?? "";
  return group === "partner" && UUID_PATTERN.test(chosen) ? chosen : orgId;
}
