import type { Context, Row } from "#actions/common";
import { notify } from "#actions/notifications";
import { firmId } from "#actions/tenancy";
import { describeOutcome, erasedName, organisationDataPath } from "#domain/organisation-data";

/** Tells every platform admin how it ended. The mail is kept, so it never gives the name. */
export async function announceErasure(
  context: Context,
  erasure: Row<"organisation_erasure">,
): Promise<void> {
  const { organisation_id: id, outcome, state } = erasure;
  const order = `${erasure.requested_by_name} ordered it.`;
  const news =
    state === "done" && outcome
      ? {
          event: "data.erased",
          subject: "An organisation has been erased",
          body: `${order} ${describeOutcome(outcome)} It now shows as "${erasedName(id)}".`,
        }
      : {
          event: "data.erasure-failed",
          subject: "An erasure was interrupted",
          body: `${order} It will be tried again, and its page says what went wrong.`,
        };
  await notify(context, {
    ...news,
    organisationId: await firmId(context.tx),
    to: [{ role: "platform-admin", path: organisationDataPath(id) }],
    linkLabel: "See the erasure",
  });
}
