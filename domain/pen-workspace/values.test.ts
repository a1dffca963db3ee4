import { expect, test } from "vitest";
import { mergeEdits } from "#domain/common";
import type { Values } from "./field.ts";
import type { Kind } from "./kinds.ts";
import { pastedTargets } from "./target-lists.ts";
import { changedValues, countProblem, valuesOf, withoutSent } from "./values.ts";

const read = (kind: Kind, values: Values) => changedValues(kind, valuesOf(kind), values);

const NOON = "2026-06-01T12:00:00Z";

test.each<[Kind, Values, string]>([
  ["note", { title: " ", body: "Text" }, "Title: This field is required"],
  ["note", { title: "A\nB", body: "Text" }, "Title: Keep this to one line"],
  ["note", { title: "A", body: "x".repeat(20_001) }, "Note: Please enter no more than 20000"],
  ["note", { title: "A", body: "\0" }, "Note: Remove the null character"],
  ["target", { title: "10.0.0.9-1" }, "Target: This range ends before it starts"],
  ["target", { title: "a.test", status: "constructor" }, "Status: Please select an option"],
  ["objective", { title: "A", due_on: "2026-02-30" }, "Deadline: Enter a real date"],
  ["contact", { title: "A", email: "sam@" }, "Email address: Enter an email address"],
  ["domain", { title: "https://a.test/" }, "Domain: Enter a domain name"],
  ["server", { title: "A", address: "10.0.0.0/8" }, "Address: Enter an IP address"],
  ["log-entry", { tool: "nmap" }, "Command: Give a command or a description"],
  ["log-entry", { command: "id", started_at: "2026-06-01T12:00" }, "Start: Enter a real time"],
  ["log-entry", { command: "id", ended_at: NOON }, "End: Fill in “Start” too"],
  [
    "log-entry",
    { command: "id", started_at: NOON, ended_at: "2026-06-01T12:30:00+01:00" },
    "End: This cannot be before “Start”",
  ],
])("a bad %s is refused (%#)", (kind, values, message) => {
  expect(() => read(kind, values)).toThrow(message);
});

test("tags are tidied, and output keeps its indentation", () => {
  const values = { command: "id", tags: "Creds,, DC  one ,creds", output: "  uid=0\n" };
  expect(read("log-entry", values)).toMatchObject({ tags: "creds, dc one", output: "  uid=0" });
});

test("a count is refused only past its limit", () => {
  expect(countProblem("contact", 100)).toBeUndefined();
  expect(countProblem("contact", 101)).toContain("one client can have up to 100");
});

test("a merge takes a colleague's change only where nothing was typed", () => {
  const before = { title: "a", body: "a", tags: "a" };
  const mine = { title: "mine", body: "a", tags: "" };
  const theirs = { title: "theirs", body: "theirs", tags: "a" };
  expect(mergeEdits(before, mine, theirs)).toEqual({ title: "mine", body: "theirs", tags: "" });
});

test("what was typed during a save stays", () => {
  expect(withoutSent("whoamihost", "whoami")).toBe("host");
  expect(withoutSent("hostname", "whoami")).toBe("hostname");
});

test("a paste keeps a line's other words as a note, and a network's name whole", () => {
  expect(pastedTargets("DC01\t10.0.0.1\n\na.test, b.test", "internal")).toMatchObject([
    { title: "10.0.0.1", body: "DC01" },
    { title: "a.test" },
    { title: "b.test" },
  ]);
  expect(pastedTargets("Guest 2.4, floor 1\n", "wifi")).toMatchObject([
    { title: "Guest 2.4, floor 1" },
  ]);
  expect(() => pastedTargets(" \n", "api")).toThrow("holds no targets");
});
