import { expect, test } from "vitest";
import { StatementBuilder } from "../sql/statement.ts";
import { type Lane, laneReader } from "./lanes.ts";

test("a query moves to the slow lane after two slow runs, and back after a quick one", async () => {
  const durations = [90, 1, 90, 90, 90, 1, 1];
  const taken: string[] = [];
  const lane = (name: string): Lane => ({
    timedRead: () => Promise.resolve([[], durations[taken.push(name) - 1] ?? 0]),
  });
  const statement = new StatementBuilder({ role: "member", stringifyNumericTypes: false }).finish(
    "",
  );
  const read = laneReader({ quick: lane("quick"), slow: lane("slow") }, statement, []);
  while (taken.length < durations.length) await read();
  expect(taken).toEqual(["quick", "quick", "quick", "quick", "slow", "slow", "quick"]);
});
