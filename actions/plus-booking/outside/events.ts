import { sql } from "kysely";
import { type Context, type Row, takeLock } from "#actions/common";
import { notify } from "#actions/notifications";
import { Refusal } from "#domain/common";
import { BOOKING_SERVICES } from "#domain/plus-booking";

export type BookingEvent = Row<"cep_booking_event">;

/** Events are handled one at a time, since each can change what another means. */
export async function lockEvent({ tx }: Context, id: string): Promise<BookingEvent> {
  await takeLock({ tx }, "booking-events");
  const event = await tx
    .selectFrom("cep_booking_event")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  if (!event) throw new Refusal("Message not found.", "not-found");
  return event;
}

/** The events of one booking, and of every booking that it was rescheduled from or to. */
export async function chainOf({ tx }: Context, event: BookingEvent): Promise<BookingEvent[]> {
  const { rows } = await sql<BookingEvent>`
    with recursive chain as (
      select * from cep_booking_event where id = ${event.id}
      union
      select other.* from chain
      join cep_booking_event other on other.service = chain.service and (
        other.booking_id in (chain.booking_id, chain.replaces_id)
        or other.replaces_id = chain.booking_id
      )
    )
    select * from chain order by position`.execute(tx);
  return rows;
}

/** Admins are told once of each new problem with a project's booking. */
export async function mark(
  context: Context,
  event: BookingEvent,
  state: BookingEvent["state"],
  problem: string | null = null,
): Promise<void> {
  await context.tx
    .updateTable("cep_booking_event")
    .set({ state, problem })
    .where("id", "=", event.id)
    .execute();
  if (state !== "problem" || !event.organisation_id) return;
  await notify(context, {
    id: event.id,
    event: "plus.booking-problem",
    organisationId: event.organisation_id,
    to: [{ role: "platform-admin", path: "/admin/plus" }],
    subject: `A change in ${BOOKING_SERVICES[event.service].label} could not be applied`,
    body: `${problem} The customer may believe that it has been made.`,
    linkLabel: "Open the booking settings",
  });
}
