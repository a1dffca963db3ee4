import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eraseValues, sealBatch, verifyTrail } from "#actions/audit";
import { type Database, type Tx, openDatabase } from "#actions/common";
import {
  type TemporaryProduct,
  WITHOUT_DEMO,
  startTemporaryProduct,
} from "../support/product-process.ts";
import { waitFor } from "../support/waiting.ts";
import { expectOneLineFailure, gatehouse, temporaryFolder } from "./helpers.ts";

const AUDIT_KEY = "a-key-that-is-only-for-these-tests";
const [BUSY, QUIET] = [randomUUID(), randomUUID()];

// In the order of their seals. `quiet` is the whole of its chain, and `last` ends the trail.
const [first, quiet, middle, last] = [randomUUID(), randomUUID(), randomUUID(), randomUUID()];

let DATA_DIR: string;
let running: TemporaryProduct;
let database: Database;

const verify = () => gatehouse(["audit", "verify"], { DATA_DIR, AUDIT_KEY });
const run = (on: Database, statements: string) => sql.raw(statements).execute(on);

const addEntry = (id: string, organisationId: string) => `
  insert into audit_entry (id, organisation_id, operation, entity, entity_id, new_values)
  values ('${id}', '${organisationId}', 'insert', 'thing', '${id}', '{"name": "Zoë"}');`;
const change = (id: string, to: string) => `update audit_entry set ${to} where id = '${id}';`;
const changeSeal = (id: string, to: string) =>
  `update private.audit_seal set ${to} where entry_id = '${id}';`;
const dropEntry = (id: string) => `delete from audit_entry where id = '${id}';`;
const dropSeal = (id: string) => `delete from private.audit_seal where entry_id = '${id}';`;
const dropBoth = (id: string) => dropEntry(id) + dropSeal(id);

const WITHOUT_GUARDS =
  "alter table audit_entry disable trigger append_only, disable trigger erasure_only;";

/** Does as the database's owner could, and then undoes it. */
async function after<Result>(statements: string, look: (tx: Tx) => Promise<Result>) {
  const tx = await database.startTransaction().execute();
  try {
    // The server's own sealing waits, so that the two cannot deadlock.
    await run(tx, "select pg_advisory_xact_lock(hashtext('gatehouse seal audit'))");
    await run(tx, WITHOUT_GUARDS + statements);
    return await look(tx);
  } finally {
    await tx.rollback().execute();
  }
}

const problemsOf = async (tx: Tx) => (await verifyTrail(tx, AUDIT_KEY)).problems;

beforeAll(async () => {
  running = await startTemporaryProduct({ AUDIT_KEY }, WITHOUT_DEMO);
  DATA_DIR = running.dataDir;
  database = openDatabase(running.databaseUrl);
  await run(
    database,
    `insert into audit_entry (operation, entity, entity_id)
     select 'insert', 'filler', n from generate_series(1, 2100) n;
     ${addEntry(first, BUSY)} ${addEntry(quiet, QUIET)} ${addEntry(middle, BUSY)}
     ${addEntry(last, BUSY)} select graphile_worker.add_job('seal-audit');`,
  );
  await waitFor("the server to seal several batches", async () => {
    return (await run(database, "select from private.audit_queue")).rows.length === 0;
  });
});

afterAll(async () => {
  await database.destroy();
  await running.remove();
});

test("an untouched trail verifies in any time zone, with a chain for each organisation", async () => {
  expect(await after("set local timezone = 'Asia/Tokyo'", problemsOf)).toEqual([]);
  const chain = await database
    .selectFrom("private.audit_seal")
    .select(["link", "previous_link"])
    .where("chain_id", "=", BUSY)
    .orderBy("number")
    .execute();
  expect(chain.map((seal) => seal.previous_link)).toEqual([null, chain[0]?.link, chain[1]?.link]);
});

test.each([
  `new_values = '{"name": "Zoe"}'`,
  "old_values = '{}'",
  "new_values = null",
  `actor_id = '${QUIET}'`,
  `impersonator_id = '${QUIET}'`,
  `organisation_id = '${QUIET}'`,
  "actor_role = 'auditor'",
  "cause = 'other'",
  "operation = 'delete'",
  "entity = 'other'",
  "entity_id = 'other'",
  "position = default",
  "created_at = created_at + interval '1 microsecond'",
])("setting %s names that entry and no other", async (to) => {
  expect(await after(change(middle, to), problemsOf)).toEqual([`Entry ${middle} was altered.`]);
});

test.each([
  ["an entry is deleted", dropEntry(middle), middle],
  ["an entry goes with its seal", dropBoth(middle), middle],
  ["the first of a chain goes with its seal", dropBoth(first), first],
  ["the last of the trail goes with its seal", dropBoth(last), last],
  ["a whole chain goes with its seals", dropBoth(quiet), quiet],
  ["everything goes", "truncate audit_entry, private.audit_seal", last],
  ["a seal is deleted", dropSeal(middle), middle],
  ["a seal is altered", changeSeal(last, "link = 'forged'"), last],
  ["a salt is altered", changeSeal(middle, "salt = 'other'"), middle],
  ["the head is deleted", "delete from private.audit_head", last],
  [
    "an erasure is made without the key",
    changeSeal(middle, "salt = null, erasure = 'forged'") + change(middle, "new_values = null"),
    middle,
  ],
])("when %s, the entry is named", async (_, statements, named) => {
  const problems = await after(statements, problemsOf);
  expect(problems).not.toEqual([]);
  expect(problems).toEqual(problems.map(() => expect.stringContaining(named)));
});

describe("later sealing does not mend", () => {
  const sealThenVerify = async (tx: Tx) => {
    await sealBatch(tx, AUDIT_KEY);
    return problemsOf(tx);
  };

  test("a shortened trail", async () => {
    const problems = await after(dropBoth(last) + addEntry(randomUUID(), BUSY), sealThenVerify);
    expect(problems).toEqual([`The seal of entry ${last} is missing.`]);
  });

  test("an altered entry that was queued again", async () => {
    const requeue = `insert into private.audit_queue values (0, '${middle}')`;
    const statements = dropSeal(middle) + change(middle, "cause = 'other'") + requeue;
    expect(await after(statements, sealThenVerify)).toEqual([expect.stringContaining(middle)]);
  });

  test("a head that was moved back", async () => {
    const moveBack = `update private.audit_head set number = number - 1, entry_id = '${middle}'`;
    await expect(after(dropBoth(last) + moveBack, sealThenVerify)).rejects.toThrow("been altered");
  });
});

test("an entry that is deleted before its seal is named", async () => {
  const id = randomUUID();
  expect(await after(addEntry(id, BUSY) + dropEntry(id), problemsOf)).toEqual([
    `Entry ${id} was deleted before it could be sealed.`,
  ]);
});

test("sealing writes to no public table", async () => {
  const written = await after(addEntry(randomUUID(), BUSY), async (tx) => {
    const writes = `select sum(n_tup_ins + n_tup_upd + n_tup_del) from pg_stat_xact_user_tables
      where schemaname = 'public'`;
    const before = await run(tx, writes);
    await sealBatch(tx, AUDIT_KEY);
    return { before: before.rows, since: (await run(tx, writes)).rows };
  });
  expect(written.since).toEqual(written.before);
});

test("erasing needs the key", async () => {
  const erasure = { entity: "thing", entityId: first, reason: "Asked to" };
  await expect(after("", (tx) => eraseValues(tx, "other", erasure))).rejects.toThrow("another key");
});

describe("the command", () => {
  test("erases a record's values and says why, and the trail still verifies", async () => {
    const args = ["audit", "erase", "thing", first, "--reason", "Asked to"];
    const erased = await gatehouse(args, { DATA_DIR, AUDIT_KEY });
    expect(erased).toMatchObject({ code: 0, stdout: "Erased the values of 1 entry.\n" });
    const entries = database.selectFrom("audit_entry").where("entity_id", "=", first);
    expect(await entries.select(["operation", "new_values"]).orderBy("position").execute()).toEqual(
      [
        { operation: "insert", new_values: null },
        { operation: "erase", new_values: { reason: "Asked to", entries: 1 } },
      ],
    );
    const stdout = expect.stringMatching(/^The audit trail is intact: .* 1 with values erased/);
    expect(await verify()).toMatchObject({ code: 0, stdout });
    expect(await after(change(first, "new_values = '{}'"), problemsOf)).toEqual([
      `Entry ${first} was altered.`,
    ]);
  });

  test("tells a wrong key from tampering", async () => {
    const env = { DATA_DIR, AUDIT_KEY: "another-key-that-is-long-enough-to-use" };
    expectOneLineFailure(await gatehouse(["audit", "verify"], env), "not the key that sealed");
  });

  test("makes neither a key nor a database in an empty folder", async () => {
    const empty = { DATA_DIR: await temporaryFolder() };
    expectOneLineFailure(await gatehouse(["audit", "verify"], empty), "There is no key");
    const withKey = await gatehouse(["audit", "verify"], { ...empty, AUDIT_KEY });
    expectOneLineFailure(withKey, "There is no database");
  });

  test("fails and names each entry, even with the server stopped", async () => {
    await run(database, WITHOUT_GUARDS + change(quiet, "cause = 'other'") + dropEntry(last));
    await running.stop();
    expect(await verify()).toEqual({
      code: 1,
      stdout: `Entry ${quiet} was altered.\nEntry ${last} was deleted.\n`,
      stderr: expect.stringContaining(`does not verify (2 problems). Entry ${quiet}`),
    });
  });
});
