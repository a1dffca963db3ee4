import { getIntrospectionQuery } from "graphql";
import { expect, test } from "vitest";
import { isTooDeep } from "./query-depth.ts";

/** A selection that is `levels` fields deep, counting the last. */
const nested = (levels: number, last = "id", field = "project") =>
  `${`{ ${field} `.repeat(levels - 1)}{ ${last} }${" }".repeat(levels - 1)}`;

test.each([
  ["12 levels", nested(12), false],
  ["13 levels", nested(13), true],
  ["12 levels through a fragment", `${nested(7, "...F")} fragment F on T ${nested(6)}`, false],
  ["13 levels through a fragment", `${nested(7, "...F")} fragment F on T ${nested(7)}`, true],
  ["12 levels with an inline fragment", nested(12, "... on T { id }"), false],
  ["13 levels in a second operation", `query A { id } query B ${nested(13)}`, true],
  ["13 levels under the alias ofType", nested(13, "id", "ofType: project"), true],
  ["enough levels to overflow the parser", nested(50_000), true],
  ["the standard introspection query", getIntrospectionQuery(), false],
  ["a fragment that spreads itself", "{ ...F } fragment F on T { id ...F }", false],
  ["text that does not parse", "{ project {", false],
])("%s", (_, query, expected) => {
  expect(isTooDeep(query)).toBe(expected);
});

test("fragments that each spread the next twice are measured once", () => {
  const fragments = Array.from(
    { length: 100 },
    (_, index) => `fragment F${index} on T { ...F${index + 1} ...F${index + 1} }`,
  );
  expect(isTooDeep(`{ ...F0 } ${fragments.join(" ")} fragment F100 on T ${nested(13)}`)).toBe(true);
});
