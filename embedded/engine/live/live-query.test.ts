import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LiveQuery, type Outcome } from "./live-query.ts";

const POLL_MS = 60_000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A live query with one subscriber, whose fetches end when the test says so. */
function start() {
  const pending: ((outcome: Outcome | undefined) => void)[] = [];
  const sent: string[] = [];
  const query = new LiveQuery(() => new Promise((resolve) => pending.push(resolve)), POLL_MS);
  query.add(({ text }) => sent.push(text));
  const finish = async (text?: string) => {
    pending.shift()?.(text === undefined ? undefined : { isError: false, text });
    await vi.advanceTimersByTimeAsync(2000);
  };
  return { query, pending, sent, finish };
}

test("changes during a fetch cause exactly one more", async () => {
  const { query, pending, sent, finish } = start();
  query.invalidate();
  query.invalidate();
  await finish("old");
  await finish("new");
  expect(sent).toEqual(["old", "new"]);
  expect(pending).toHaveLength(0);
});

test("a second subscriber gets the result without a fetch", async () => {
  const { query, pending, sent, finish } = start();
  await finish("shared");
  query.add(({ text }) => sent.push(`also ${text}`));
  expect(sent).toEqual(["shared", "also shared"]);
  expect(pending).toHaveLength(0);
});

test("tries again in silence while the database is out of reach", async () => {
  const { sent, finish } = start();
  await finish(undefined);
  await finish("back");
  expect(sent).toEqual(["back"]);
});

test("polls slowly, sending only what differs", async () => {
  const { sent, finish } = start();
  for (const text of ["today", "today", "tomorrow"]) {
    await finish(text);
    await vi.advanceTimersByTimeAsync(POLL_MS);
  }
  expect(sent).toEqual(["today", "tomorrow"]);
});

test("does nothing more once stopped", async () => {
  const { query, sent, finish } = start();
  query.stop();
  await finish("late");
  expect(sent).toEqual([]);
  expect(vi.getTimerCount()).toBe(0);
});
