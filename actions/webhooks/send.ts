import { addSeconds } from "date-fns/addSeconds";
import { max } from "date-fns/max";
import { type Context, type LongJob, type Runtime, enqueue, transact } from "#actions/common";
import { Refusal } from "#domain/common";
import { type Outcome, messageId, payloadOf } from "#domain/webhooks";
import { type Outgoing, nextMessage } from "./next-message.ts";
import { post } from "./post.ts";
import { destinationOf } from "./reach.ts";
import { recordOutcome } from "./record-outcome.ts";
import { signedHeaders } from "./signature.ts";
import { LAPSE_SECONDS, endTurn, takeTurn } from "./turns.ts";

/** No attempt begins later than this into a turn. What is left goes to the back of the queue. */
const SENDING_MS = 5000;
const OCCASION = { cause: "send-webhooks" };

async function attempt(outgoing: Outgoing, signal: AbortSignal): Promise<Outcome> {
  const { endpoint, delivery, secrets, reach } = outgoing;
  if (secrets.length === 0) return { problem: "The signing secret cannot be read. Rotate it." };
  const url = new URL(endpoint.url);
  const body = JSON.stringify(payloadOf(delivery, reach.publicUrl));
  try {
    const destination = await destinationOf(reach, url);
    const headers = signedHeaders(secrets, { id: messageId(delivery), body, sentAt: new Date() });
    return await post(destination, url, { headers, body, signal });
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}

async function sendDue(runtime: Runtime, endpointId: string, stopping: AbortSignal): Promise<void> {
  const stopAt = Date.now() + SENDING_MS;
  while (Date.now() < stopAt && !stopping.aborted) {
    const next = await transact(runtime, OCCASION, (context) => nextMessage(context, endpointId));
    if (!next) return;
    if (next === "cancelled") continue;
    const outcome = await attempt(next, stopping);
    await transact(runtime, OCCASION, (context) => recordOutcome(context, next, outcome));
  }
}

/** Side by side, so that a partner's slow endpoint does not hold up its others. */
async function sendToEach(runtime: Runtime, partnerId: string, stop: AbortSignal): Promise<void> {
  const endpoints = await runtime.database
    .selectFrom("webhook_endpoint")
    .select("id")
    .where("organisation_id", "=", partnerId)
    .execute();
  const sendings = endpoints.map(({ id }) => sendDue(runtime, id, stop));
  // All must have ended before the turn does, even if one throws.
  await Promise.allSettled(sendings);
  await Promise.all(sendings);
}

function wakeAt(context: Context, partnerId: string, runAt: Date): Promise<void> {
  return enqueue(
    context,
    sendWebhooks,
    { partnerId },
    { runAt, key: `send-webhooks ${partnerId}` },
  );
}

async function begin(context: Context, partnerId: string): Promise<boolean> {
  if (await takeTurn(context, partnerId)) return true;
  // Whoever has the turn brings this forward as it ends. If it has crashed, the turn lapses.
  await wakeAt(context, partnerId, addSeconds(context.now, LAPSE_SECONDS));
  return false;
}

async function finish(context: Context, partnerId: string, soonest: Date): Promise<void> {
  const due = await endTurn(context, partnerId);
  if (due) await wakeAt(context, partnerId, max([due, soonest]));
}

/** One turn of a partner's. Each message counts its own tries. */
export const sendWebhooks: LongJob<{ partnerId: string }> = {
  name: "send-webhooks",
  lane: "webhooks",
  async run(runtime, { partnerId }, { stopping }) {
    if (!(await transact(runtime, OCCASION, (context) => begin(context, partnerId)))) return;
    let pauseSeconds = 0;
    try {
      await sendToEach(runtime, partnerId, stopping);
    } catch (error) {
      // What was under way is still due, so `finish` queues it for after the restart.
      if (stopping.aborted) return;
      // Or a fault of our own would send the same message again at once, without end.
      pauseSeconds = LAPSE_SECONDS;
      throw error;
    } finally {
      const soonest = addSeconds(new Date(), pauseSeconds);
      await transact(runtime, OCCASION, (context) => finish(context, partnerId, soonest));
    }
  },
};

/** With no key, so that it cannot be put off by a turn that is just ending. */
export function queueSending(context: Context, partnerId: string): Promise<void> {
  return enqueue(context, sendWebhooks, { partnerId });
}
