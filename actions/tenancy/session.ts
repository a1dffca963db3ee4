import type { Database } from "#actions/common";
import type { Session } from "../generated/actions.ts";
import { type SessionVariables, callerIn } from "./hasura-session.ts";
import { type Membership, membershipsOf } from "./memberships.ts";

const STRANGER: Session = {
  userId: null,
  name: null,
  email: null,
  jobTitle: null,
  roles: [],
  isBlocked: false,
};

/** The one action that works without a role, since it is how a page learns that there is none. */
export async function describeSession(
  database: Database,
  variables: SessionVariables,
): Promise<Session> {
  const userId = variables["x-hasura-user-id"];
  if (!userId) return STRANGER;
  const user = await database
    .selectFrom("user")
    .select(["full_name as name", "email", "job_title as jobTitle"])
    .where("id", "=", userId)
    .executeTakeFirstOrThrow();
  const memberships = await membershipsOf(database, userId);
  const caller = callerIn(variables);
  const isCurrent = ({ role, organisationId }: Membership): boolean =>
    role === caller?.role && organisationId === caller.organisationId;
  const roles = memberships
    .filter(({ isActive }) => isActive)
    .toSorted((left, right) => Number(isCurrent(right)) - Number(isCurrent(left)))
    .map((each) => ({
      role: each.role,
      orgId: each.organisationId,
      orgName: each.organisationName,
    }));
  return { userId, ...user, roles, isBlocked: memberships.length > 0 && roles.length === 0 };
}
