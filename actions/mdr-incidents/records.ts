import { sql } from "kysely";
import { ACTOR_NAME, type CallerContext, type Context, type Row, takeLock } from "#actions/common";
import { isWithinReach } from "#actions/tenancy";
import { Refusal, refuseIf } from "#domain/common";
import { type IncidentMove, whyNotMove } from "#domain/mdr-incidents";

export type Incident = Row<"mdr_incident">;
export type IncidentChange = Partial<Omit<Incident, "number" | "urgency" | "techniques">>;

export function groupingLock(organisationId: string): string {
  return `incidents ${organisationId}`;
}

/** Whatever changes several of an organisation's incidents takes this first. */
export async function lockGrouping(context: Context, organisationId: string): Promise<void> {
  await takeLock(context, groupingLock(organisationId));
}

export function lockTrustedIncidents({ tx }: Context, ids: string[]): Promise<Incident[]> {
  return tx
    .selectFrom("mdr_incident")
    .selectAll()
    .where(sql<boolean>`id = any(${ids})`)
    .orderBy("number")
    .forNoKeyUpdate()
    .execute();
}

export function incidentNotFound(): Refusal {
  return new Refusal("Incident not found.", "not-found");
}

/** A missing incident and another tenant's get the same answer. */
export async function lockIncident(context: CallerContext, id: string): Promise<Incident> {
  const [incident] = await lockTrustedIncidents(context, [id]);
  if (incident && isWithinReach(context.caller, incident.organisation_id)) return incident;
  throw incidentNotFound();
}

export async function beginTriage(
  context: CallerContext,
  id: string,
  move: IncidentMove,
): Promise<Incident> {
  const incident = await lockIncident(context, id);
  refuseIf(whyNotMove(incident, move));
  return incident;
}

type Owned = Pick<Incident, "id" | "organisation_id">;

export interface Entry {
  incident: Owned;
  body: string;
  isComment?: boolean;
  isInternal?: boolean;
}

export async function addToTimeline(context: Context, entries: Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const rows = entries.map(({ incident, body, isComment = false, isInternal = false }) => {
    return { id: incident.id, owner: incident.organisation_id, body, isComment, isInternal };
  });
  const author = context.caller ? ACTOR_NAME : null;
  await sql`
    insert into mdr_incident_entry
      (incident_id, organisation_id, body, is_comment, is_internal, author_name, created_at)
    select id, owner, body, "isComment", "isInternal", ${author}, ${context.now}
    from jsonb_to_recordset(${JSON.stringify(rows)})
      as entry (id uuid, owner uuid, body text, "isComment" boolean, "isInternal" boolean)
  `.execute(context.tx);
}

/** Changes an incident, and says so on its timeline. */
export async function changeIncident(
  context: Context,
  incident: Owned,
  change: IncidentChange,
  words: string,
): Promise<void> {
  await context.tx.updateTable("mdr_incident").set(change).where("id", "=", incident.id).execute();
  await addToTimeline(context, [{ incident, body: words }]);
}

export async function analystName({ tx }: Context, userId: string): Promise<string> {
  const analyst = await tx
    .selectFrom("mdr_analyst")
    .select("full_name")
    .where("id", "=", userId)
    .executeTakeFirst();
  if (analyst?.full_name) return analyst.full_name;
  throw new Refusal("Only an active auditor or platform admin can be given an incident.");
}

/** Whoever first works on an incident acknowledges it, and owns it if nobody does. */
export async function takenUp(context: CallerContext, incident: Incident): Promise<IncidentChange> {
  const { userId } = context.caller;
  return {
    is_triaged: true,
    acknowledged_at: incident.acknowledged_at ?? context.now,
    assignee_id: incident.assignee_id ?? userId,
    assignee_name: incident.assignee_name ?? (await analystName(context, userId)),
  };
}
