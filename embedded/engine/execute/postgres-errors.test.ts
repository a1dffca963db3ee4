import pg from "pg";
import { expect, test } from "vitest";
import { clientError } from "./postgres-errors.ts";

test("a value past one of Postgres's own limits is refused, and is no fault of ours", () => {
  const error = new pg.DatabaseError("number of array dimensions (7) exceeds 6", 0, "error");
  const { message, cause } = clientError(Object.assign(error, { code: "54000" }));
  expect([message, cause]).toEqual([expect.stringContaining("too deeply nested"), undefined]);
});
