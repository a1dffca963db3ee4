import { expect, test } from "vitest";
import { parseJson } from "../common/json.ts";
import { difference } from "./compare.ts";
import { selectedKeys } from "./selected-keys.ts";

const keys = selectedKeys("{ rows { id ...More } } fragment More on row { json }");
const expected = { rows: [{ id: 1, json: { a: 1, b: 2 } }] };

test.each([
  '{"rows": [{"id": 1.00000000000000000, "json": {"a": 1, "b": 2}}]}',
  '{"rows": [{"id": 1, "json": {"b": 2, "a": 1}}]}',
])("accepts %s", (actual) => {
  expect(difference(parseJson(actual), expected, keys)).toBeUndefined();
});

test.each([
  '{"rows": [{"json": {"a": 1, "b": 2}, "id": 1}]}',
  '{"rows": [{"id": "1", "json": {"a": 1, "b": 2}}]}',
  '{"rows": [{"id": 1, "json": {"a": 1, "b": 2}, "extra": null}]}',
  '{"rows": []}',
])("rejects %s", (actual) => {
  expect(difference(parseJson(actual), expected, keys)).toBeDefined();
});
