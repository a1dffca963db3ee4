import { createContext, use } from "react";
import { useSearchParams } from "react-router-dom";
import { UUID_PATTERN } from "#domain/common";
import type { Group, Role } from "#domain/tenancy";

export interface SessionUser {
  userId: string;
  name: string;
  email: string;
  jobTitle: string | null;
  role: Role;
  group: Group;
  orgId: string;
  orgName: string;
}

export const SessionContext = createContext<SessionUser | null>(null);

/** The signed-in user. Every page behind the guard has one. */
export function useSession(): SessionUser {
  const user = use(SessionContext);
  if (!user) throw new Error("useSession was called outside the guard");
  return user;
}

/** Whose services are on screen: the client that a partner chose, or the user's own organisation. */
export function useChosenOrganisationId(): string {
  const { group, orgId } = useSession();
  const chosen = useSearchParams()[0].get("org") ?? "";
  return group === "partner" && UUID_PATTERN.test(chosen) ? chosen : orgId;
}
