import { expect } from "vitest";
import { sqlOne } from "../../../support/database.ts";
import type { TestUser } from "../../../support/tenants.ts";

/** One kind of work, with its own ledger of what the server acknowledged. */
export interface Writer {
  restMs: number;
  step(): Promise<void>;
  /** Compares the ledger with the database, once all is quiet. */
  verify(): Promise<void>;
}

export async function expectTold({ id, email }: TestUser, event: string, times: number) {
  const told = await sqlOne(
    `select (select count(*)::int from inbox_item where user_id = $1 and event = $3) as inbox,
       (select count(*)::int from mail where to_address = $2 and event = $3) as mail`,
    [id, email, event],
  );
  expect(told, event).toEqual({ inbox: times, mail: times });
}
