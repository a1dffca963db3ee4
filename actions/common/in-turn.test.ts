import { expect, test } from "vitest";
import { inTurn } from "./in-turn.ts";

test("work waits only for its own key, and a failure does not stop the line", async () => {
  const done: string[] = [];
  const note = (name: string) => () => Promise.resolve(done.push(name));
  const first = inTurn("a", async () => {
    await inTurn("b", note("another key"));
    throw new Error("Refused");
  });
  const second = inTurn("a", note("same key"));
  await expect(first).rejects.toThrow("Refused");
  await second;
  expect(done).toEqual(["another key", "same key"]);
});
