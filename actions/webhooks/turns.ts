// A partner's messages are sent by one worker at a time, so it can never fill the lane.
import { addSeconds } from "date-fns/addSeconds";
import { sql } from "kysely";
import type { Context } from "#actions/common";

/** Well over the longest turn, which is its sending time, a lookup and one wait for an answer. */
export const LAPSE_SECONDS = 60;

/** False while another worker has the turn. */
export async function takeTurn({ tx, now }: Context, partnerId: string): Promise<boolean> {
  const ends_at = addSeconds(now, LAPSE_SECONDS);
  const taken = await tx
    .insertInto("private.webhook_turn")
    .values({ organisation_id: partnerId, ends_at })
    .onConflict((conflict) =>
      conflict
        .column("organisation_id")
        .doUpdateSet({ ends_at })
        .where(sql<boolean>`webhook_turn.ends_at <= ${now}`),
    )
    .returning("ends_at")
    .executeTakeFirst();
  return taken !== undefined;
}

/** Gives the time at which the partner next has something to send, if it has anything. */
export async function endTurn({ tx }: Context, partnerId: string): Promise<Date | undefined> {
  await tx.deleteFrom("private.webhook_turn").where("organisation_id", "=", partnerId).execute();
  const { rows } = await sql<{ due: Date | null }>`
    select min(greatest(soonest, resting_until)) as due
    from webhook_endpoint endpoint
    cross join lateral (
      select min(next_attempt_at) as soonest from webhook_delivery
      where endpoint_id = endpoint.id and state = 'pending'
    ) waiting
    where organisation_id = ${partnerId} and soonest is not null`.execute(tx);
  return rows[0]?.due ?? undefined;
}
