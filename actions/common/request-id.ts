import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";

export const REQUEST_ID_HEADER = "x-request-id";

const storage = new AsyncLocalStorage<string>();

/** The id that a proxy or an earlier hop gave, if it is fit for a log, and otherwise a new one. */
export function requestIdFrom(given: unknown): string {
  return typeof given === "string" && /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
}

/** Whatever `work` logs or queues, however much later, carries this id. */
export function underRequestId<Result>(id: string, work: () => Result): Result {
  return storage.run(id, work);
}

export function currentRequestId(): string | undefined {
  return storage.getStore();
}
