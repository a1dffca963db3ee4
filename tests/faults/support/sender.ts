import { AssertionError } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "../../support/api.ts";
import { PATIENCE_MS } from "./patience.ts";

const RETRY_MS = 200;
const PASSING_CODES = ["unexpected", "unavailable", "too-many-requests", undefined];

function isPassing(error: unknown): boolean {
  if (error instanceof ApiError) return PASSING_CODES.includes(error.code);
  return !(error instanceof AssertionError);
}

/** A route's reply as `Api.graphql` would give it. */
export async function bodyOf<Body>(request: Promise<Response>): Promise<Body> {
  const reply = await request;
  const body = await reply.json();
  if (!reply.ok) throw new ApiError(body.message, body.extensions?.code);
  return body;
}

export interface Write {
  send: () => Promise<unknown>;
  /** Asked before each retry, for a write whose page shows whether it landed. */
  hasLanded?: () => Promise<boolean>;
  /** Whether a retry was refused only because an earlier try had landed. */
  isRepeat?: (refusal: ApiError) => boolean | Promise<boolean>;
}

/** One person's requests, each tried again until the server answers it. */
export class Sender {
  acknowledged = 0;
  /** Under way when a fault struck, and never answered. */
  cutInFlight = 0;
  private state: "idle" | "sending" | "struck" = "idle";

  noteFault(): void {
    if (this.state === "sending") this.state = "struck";
  }

  async read<Result>(attempt: (isRetry: boolean) => Promise<Result>): Promise<Result> {
    const giveUpAt = Date.now() + PATIENCE_MS;
    for (let isRetry = false; ; isRetry = true) {
      try {
        return await attempt(isRetry);
      } catch (error) {
        if (!isPassing(error) || Date.now() > giveUpAt) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  async write({ send, hasLanded, isRepeat }: Write): Promise<void> {
    await this.read(async (isRetry) => {
      if (isRetry && (await hasLanded?.())) return;
      await this.watched(send).catch(async (error: unknown) => {
        const isRefusal = error instanceof ApiError && !isPassing(error);
        if (!(isRetry && isRefusal && (await isRepeat?.(error)))) throw error;
      });
    });
    this.acknowledged += 1;
  }

  private async watched(send: Write["send"]): Promise<void> {
    this.state = "sending";
    try {
      await send();
    } catch (error) {
      if (this.wasStruck()) this.cutInFlight += 1;
      throw error;
    } finally {
      this.state = "idle";
    }
  }

  private wasStruck(): boolean {
    return this.state === "struck";
  }
}
