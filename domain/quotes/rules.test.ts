import { describe, expect, test } from "vitest";
import { expiryProblem, isReminderDue } from "./dates.ts";
import { createQuoteInput } from "./inputs.ts";
import { QUOTE_MOVES, QUOTE_STATUSES, type QuoteMove, type QuoteStatus } from "./moves.ts";
import { quoteMoveProblem } from "./moves.ts";
import { quoteNumberIn, quoteReference } from "./names.ts";
import { quoteBadge } from "./standing.ts";

const TODAY = "2027-03-10";

test("each status allows its own moves, and an ended quote allows none", () => {
  const movesFrom = (status: QuoteStatus) =>
    (Object.keys(QUOTE_MOVES) as QuoteMove[]).filter((move) => !quoteMoveProblem({ status }, move));
  const statuses = Object.keys(QUOTE_STATUSES) as QuoteStatus[];
  expect(Object.fromEntries(statuses.map((status) => [status, movesFrom(status)]))).toEqual({
    draft: ["edited", "submitted", "sent"],
    awaiting_approval: ["edited", "approved", "returned"],
    sent: ["accepted", "declined", "withdrawn", "expired"],
    accepted: ["reopened"],
    declined: [],
    expired: [],
  });
});

describe("dates", () => {
  test.each([
    ["2027-03-09", false],
    [TODAY, true],
    ["2027-09-06", true],
    ["2027-09-07", false],
  ])("an expiry on %s is allowed: %s", (day, isAllowed) => {
    expect(expiryProblem(day, TODAY) === undefined).toBe(isAllowed);
  });

  test.each([
    ["2027-03-01", "2027-03-14", false],
    ["2027-03-01", "2027-03-13", true],
    ["2027-03-01", TODAY, true],
    ["2027-03-01", "2027-03-09", false],
    ["2027-03-09", "2027-03-12", false],
  ])("sent on %s and open until %s, a reminder is due: %s", (sent, expires_on, isDue) => {
    const quote = { sent_at: `${sent}T12:00:00Z`, expires_on, reminded_at: null };
    expect(isReminderDue(quote, TODAY)).toBe(isDue);
  });

  test("a quote shows as expired the day after its last, before any job has run", () => {
    const quote = { status: "sent", expires_on: TODAY, is_withdrawn: false } as const;
    expect(quoteBadge(quote, TODAY).label).toBe("Sent");
    expect(quoteBadge(quote, "2027-03-11").label).toBe("Expired");
  });
});

test("a reference is found however it is typed", () => {
  const typed = [quoteReference(12), "q12", " 12 ", "Q-", "12 Ltd", "9999999999"];
  expect(typed.map(quoteNumberIn)).toEqual([12, 12, 12, undefined, undefined, undefined]);
});

describe("a quote's input", () => {
  const line = { handle: "training", quantity: 10, retailPence: 100 };
  const input = {
    clientId: "6c0f6f0e-6a53-4b53-9a3c-0d6f1f6f2a11",
    billingPeriod: "ANNUALLY",
    paymentOption: "Upfront",
  };

  test("needs no dates and no note", async () => {
    const blanks = { startsOn: null, coveringNote: " " };
    expect(await createQuoteInput.validate({ ...input, ...blanks, lines: [line] })).toMatchObject({
      startsOn: null,
      expiresOn: null,
      coveringNote: null,
    });
  });

  test.each([
    [[], "at least one product"],
    [{ handle: "training" }, "as a list"],
    [[null], "lines[0]"],
    [[line, line], "only once"],
    [[{ ...line, quantity: 1.5 }], "whole number"],
    [[{ ...line, retailPence: -1 }], "amount in pounds"],
    [[{ ...line, retailPence: 10.5 }], "amount in pounds"],
    [Array.from({ length: 21 }, (_, n) => ({ ...line, handle: `p-${n}` })), "at most 20"],
  ])("refuses lines %#", async (lines, message) => {
    await expect(createQuoteInput.validate({ ...input, lines })).rejects.toThrow(message);
  });
});
