import { addSeconds } from "date-fns/addSeconds";
import { sql } from "kysely";
import { ACTOR_NAME, type Context, type Tx, defineAction, enqueue } from "#actions/common";
import { endScan } from "#actions/findings";
import { lockOrganisation } from "#actions/tenancy";
import { Refusal, refuseIf } from "#domain/common";
import { UNDER_WAY } from "#domain/findings";
import { erasureInput, organisationDataInput } from "#domain/organisation-data";
import { type Erasure, runErasure } from "./job.ts";
import { obstacleTo } from "./preview.ts";

/** No more than the command line has. */
type Ordering = Pick<Context, "tx" | "now">;

/** A cancelled scan's job notices within a second. */
const SECONDS_TO_STOP = 2;

export function erasureOf(
  tx: Pick<Tx, "selectFrom">,
  organisationId: string,
): Promise<Erasure | undefined> {
  return tx
    .selectFrom("organisation_erasure")
    .selectAll()
    .where("organisation_id", "=", organisationId)
    .executeTakeFirst();
}

async function stopScans(context: Ordering, organisationId: string): Promise<number> {
  const scans = await context.tx
    .selectFrom("project_scans")
    .select("id")
    .where("organisation_id", "=", organisationId)
    .where("state", "in", UNDER_WAY)
    .execute();
  for (const { id } of scans) await endScan(context, id, { state: "cancelled" });
  return scans.length;
}

/** It takes the place of a try that the queue had put off. */
export async function queueErasure(context: Ordering, erasure: Erasure): Promise<void> {
  const { id: erasureId } = erasure;
  await context.tx
    .updateTable("organisation_erasure")
    .set({ state: "queued" })
    .where("id", "=", erasureId)
    .where("state", "=", "failed")
    .execute();
  const stopped = await stopScans(context, erasure.organisation_id);
  const runAt = stopped > 0 ? addSeconds(context.now, SECONDS_TO_STOP) : undefined;
  await enqueue(context, runErasure, { erasureId }, { runAt, key: `erase:${erasureId}` });
}

/** The point of no return: from here the organisation cannot be made active again. */
export async function orderErasure(
  context: Ordering,
  { organisationId, name, reason }: { organisationId: string; name: string; reason: string },
): Promise<Erasure> {
  const { tx, now } = context;
  const organisation = await tx
    .selectFrom("organisation")
    .selectAll()
    .where("id", "=", organisationId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  if (organisation.erased_at) throw new Refusal("Its erasure has already been ordered.");
  refuseIf(await obstacleTo(tx, organisation));
  if (name !== organisation.name.trim()) {
    throw new Refusal(`Type its name exactly: ${organisation.name}`, "invalid-input");
  }

  await tx
    .updateTable("organisation")
    .set({ state: "ORG_STATE_REMOVED", state_set_by_firm: true, erased_at: now })
    .where("id", "=", organisationId)
    .execute();
  const erasure = await tx
    .insertInto("organisation_erasure")
    .values({
      organisation_id: organisationId,
      reason,
      requested_by_name: sql<string>`coalesce(${ACTOR_NAME}, 'The operator')`,
      created_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await queueErasure(context, erasure);
  return erasure;
}

export const eraseOrganisation = defineAction(erasureInput, async (context, input) => {
  await lockOrganisation(context, input.organisationId);
  return { erasureId: (await orderErasure(context, input)).id };
});

export const resumeErasure = defineAction(organisationDataInput, async (context, input) => {
  const erasure = await erasureOf(context.tx, input.organisationId);
  if (!erasure) throw new Refusal("No erasure of that organisation was ordered.", "not-found");
  if (erasure.state === "done") throw new Refusal("Its erasure has finished.");
  await queueErasure(context, erasure);
  return { erasureId: erasure.id };
});
