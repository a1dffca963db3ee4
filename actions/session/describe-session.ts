import { brandOf } from "#actions/branding";
import type { Database, Runtime } from "#actions/common";
import { acceptanceStands, flagsFor } from "#actions/platform";
import { type Membership, type SessionVariables, callerIn, membershipsOf } from "#actions/tenancy";
import type { Session } from "../generated/actions.ts";

const STRANGER: Session = {
  userId: null,
  name: null,
  email: null,
  jobTitle: null,
  roles: [],
  isBlocked: false,
  needsSecondFactor: false,
  impersonatorName: null,
  hasAcceptedTerms: false,
  isMailDelivered: false,
  flags: [],
  brand: null,
};

async function describeUser(
  database: Database,
  userId: string,
): Promise<Pick<Session, "name" | "email" | "jobTitle" | "hasAcceptedTerms">> {
  const { accepted_toc_at, ...user } = await database
    .selectFrom("user")
    .select(["full_name as name", "email", "job_title as jobTitle", "accepted_toc_at"])
    .where("id", "=", userId)
    .executeTakeFirstOrThrow();
  return { ...user, hasAcceptedTerms: await acceptanceStands(database, accepted_toc_at) };
}

/** The one action that works without a role, since it is how a page learns that there is none. */
export async function describeSession(
  runtime: Runtime,
  variables: SessionVariables,
): Promise<Session> {
  const { database } = runtime;
  const userId = variables["x-hasura-user-id"];
  if (!userId) return STRANGER;
  const known = { ...STRANGER, userId, ...(await describeUser(database, userId)) };
  const memberships = await membershipsOf(database, userId);
  const caller = callerIn(variables);
  if (variables["x-hasura-needs-second-factor"]) return { ...known, needsSecondFactor: true };
  if (!caller) return { ...known, isBlocked: memberships.length > 0 };

  const { impersonatorId } = caller;
  const isCurrent = ({ role, organisationId }: Membership): boolean =>
    role === caller.role && organisationId === caller.organisationId;
  // An impersonator has the one role, and must not learn where else the user works.
  const others = memberships.filter((each) => each.isActive && !isCurrent(each) && !impersonatorId);
  return {
    ...known,
    roles: [...memberships.filter(isCurrent), ...others].map((each) => ({
      role: each.role,
      orgId: each.organisationId,
      orgName: each.organisationName,
    })),
    impersonatorName: impersonatorId ? (await describeUser(database, impersonatorId)).name : null,
    isMailDelivered: runtime.smtp !== undefined,
    flags: await flagsFor(database, caller.organisationId),
    brand: await brandOf({ ...runtime, tx: database }, caller.organisationId),
  };
}
