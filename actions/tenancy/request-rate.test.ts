import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Authenticate, SignIn } from "./authenticate.ts";
import { REQUESTS_PER_MINUTE, limitingRate } from "./request-rate.ts";

beforeEach(() => void vi.useFakeTimers({ now: 0, toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

async function spentBy(first: Partial<SignIn>): Promise<Authenticate> {
  const limited = limitingRate(({ user }) => {
    const who = user ? { userId: String(user) } : { userId: "ann", ...first };
    return Promise.resolve({ caller: undefined, expiresAt: new Date(), ...who });
  });
  for (let count = 0; count < REQUESTS_PER_MINUTE; count++) await limited({});
  return limited;
}

test("a user past the limit is refused alone, until the next minute", async () => {
  const limited = await spentBy({});
  await expect(limited({})).rejects.toThrow("at most 6,000 requests a minute");
  expect(await limited({ user: "bo" })).toMatchObject({ userId: "bo" });
  vi.setSystemTime(60_000);
  expect(await limited({})).toMatchObject({ userId: "ann" });
});

test("an impersonator spends their own allowance", async () => {
  const role = "customer";
  const limited = await spentBy({
    caller: { userId: "ann", role, organisationId: "", reach: [], impersonatorId: "bo" },
  });
  await expect(limited({ user: "bo" })).rejects.toThrow("at most");
  expect(await limited({ user: "ann" })).toMatchObject({ userId: "ann" });
});

test("the operator's tokens have no limit", async () => {
  const limited = await spentBy({ isOperator: true });
  expect(await limited({})).toMatchObject({ userId: "ann" });
});
