import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Caller } from "#actions/common";
import { callerIn, webhookReply } from "./hasura-session.ts";

const caller: Caller = {
  userId: "u",
  role: "partner-admin",
  organisationId: "p",
  reach: ["p", "c"],
};

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function replyFor(who: Caller | undefined, tokenSeconds = 300) {
  const expiresAt = new Date(Date.now() + tokenSeconds * 1000);
  return webhookReply({ userId: who?.userId, caller: who, expiresAt });
}

/** Hasura gives an action the variables with their names in lower case. */
function asActionsSeeIt(reply: object) {
  return Object.fromEntries(Object.entries(reply).map(([name, v]) => [name.toLowerCase(), v]));
}

test("the reach is a Postgres array", () => {
  expect(replyFor(caller)["X-Hasura-Organisation-Ids"]).toBe("{p,c}");
});

test("an action finds the caller that the webhook described", () => {
  expect(callerIn(asActionsSeeIt(replyFor(caller)))).toEqual(caller);
});

test("someone with no role gets no organisation, and is no caller", () => {
  const reply = replyFor(undefined);
  expect(JSON.parse(JSON.stringify(reply))).toEqual({
    "X-Hasura-Role": "no-role",
    "Cache-Control": expect.any(String),
  });
  expect(callerIn(asActionsSeeIt(reply))).toBeUndefined();
});

test("Hasura's own admin is no caller", () => {
  const session = { ...asActionsSeeIt(replyFor(caller)), "x-hasura-role": "admin" };
  expect(callerIn(session)).toBeUndefined();
});

test("sockets expire within 60 seconds, and not all together", () => {
  const ages = Array.from({ length: 200 }, () =>
    Number(replyFor(caller)["Cache-Control"]?.replace("max-age=", "")),
  );
  expect(Math.max(...ages)).toBeLessThanOrEqual(60);
  expect(new Set(ages).size).toBeGreaterThan(1);
});

test("a socket does not outlast its token", () => {
  expect(replyFor(caller, 5)["Cache-Control"]).toBe("max-age=5");
});
