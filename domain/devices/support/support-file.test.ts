import { expect, test } from "vitest";
import { readSupportFile } from "./support-file.ts";

test.each([
  ["\0", "note has a null character"],
  ["\uD800", "note has half of a character"],
])("a note that holds %j is refused", (note, message) => {
  const release = { id: "windows-11", name: "Windows 11", version: "11", support_ends: null, note };
  const file = { as_of: "2026-03-02", products: { windows: { releases: [release] } } };
  expect(() => readSupportFile(file)).toThrow(message);
});
