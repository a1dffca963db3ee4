import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { issueOperatorToken } from "#actions";
import { type Database, openDatabase } from "#actions/common";
import { EXPORT_QUERIES } from "../../actions/generated/export-queries.ts";
import { filesDirectoryIn } from "../../cli/data-directory.ts";
import { digestsOf, namesOf, tablesMentioning } from "../support/erasure.ts";
import { unpackExport } from "../support/exports.ts";
import { type TemporaryProduct, startTemporaryProduct } from "../support/product-process.ts";
import { expectOneLineFailure, gatehouse, temporaryFolder } from "./helpers.ts";

/** The demo's client that has used nearly everything. */
const NAME = "Bramley Logistics";
/** Stands for the reader in an export's queries. */
const NOBODY = "00000000-0000-0000-0000-000000000000";

let running: TemporaryProduct;
let database: Database;
let id: string;

const run = (...args: string[]) => gatehouse(args, { DATA_DIR: running.dataDir });

async function idsFrom(query: string): Promise<string[]> {
  return (await sql.raw<{ id: string }>(query).execute(database)).rows.map((row) => row.id);
}

async function storedKeys(): Promise<string[]> {
  const paths = await readdir(filesDirectoryIn(running.dataDir), { recursive: true });
  return paths.map((each) => path.basename(each));
}

/** The ids that a demo user reads in each table. */
async function readAs(email: string, tables: string[]): Promise<Record<string, { id: unknown }[]>> {
  const token = await issueOperatorToken(running.databaseUrl, email);
  const response = await fetch(`${running.url}/v1/graphql`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify({ query: `{ ${tables.map((table) => `${table} { id }`).join(" ")} }` }),
  });
  const { data, errors } = await response.json();
  expect(errors).toBeUndefined();
  return data;
}

beforeAll(async () => {
  running = await startTemporaryProduct();
  database = openDatabase(running.databaseUrl);
  [id] = await idsFrom(`select id from organisation where name = '${NAME}'`);
  // A start draws the demo's PDFs, and would change the rows that are compared.
  const due = "select id from graphile_worker.jobs where run_at <= now()";
  await vi.waitUntil(async () => (await idsFrom(due)).length === 0, { timeout: 120_000 });
}, 300_000);

afterAll(async () => {
  await database.destroy();
  await running.remove();
});

test("export writes exactly the client's rows that its customer can read, and its files", async () => {
  const file = path.join(await temporaryFolder(), "copy.zip");
  expect((await run("organisation", "export", NAME, file)).stdout).toContain(`Exported ${NAME}`);
  const { rows, paths, everything } = unpackExport(await readFile(file));

  const tables = Object.keys(EXPORT_QUERIES.customer);
  const readable = await readAs("customer@demo.test", tables);
  const fewer = tables.filter((table) => {
    const exported = rows(table).map((row) => String(row.id));
    const read = readable[table].map((row) => String(row.id));
    if (read.length < 1000) expect(read, table).toEqual(expect.arrayContaining(exported));
    return exported.length < read.length;
  });
  // Only what is the reader's alone, or is not the client's, may be left out.
  const isPersonal = (table: string) => EXPORT_QUERIES.customer[table].includes(NOBODY);
  expect(fewer.filter((table) => !isPersonal(table))).toEqual(["user"]);
  expect(paths.filter((each) => each.startsWith("files/"))).toHaveLength(readable.file.length);

  const secrets = await idsFrom(`
    select public_token as id from certificate where public_token is not null
    union select ownership_token from scan_target where ownership_token is not null
    union select id::text from organisation where organisation_type = 'CLIENT' and id <> '${id}'`);
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);

  expectOneLineFailure(await run("organisation", "export", NAME, file), "already exists");
});

test("erase shows what would go, and refuses while the client is active", async () => {
  const [preview, refused, unknown] = await Promise.all([
    run("organisation", "erase", NAME),
    run("organisation", "erase", NAME, "--confirm", NAME, "--reason", "They asked"),
    run("organisation", "erase", "Nobody"),
  ]);
  expect(preview.stdout).toMatch(/\d+ rows of project\n[^]*Nothing has changed/);
  expectOneLineFailure(refused, "Deactivate it first");
  expectOneLineFailure(unknown, 'No organisation has the id or name "Nobody"');
});

test("erase leaves its names only on invoices, a rival as it was, and the trail intact", async () => {
  const names = await namesOf(database, id);
  const rivals = await idsFrom(`
    select organisation_id as id from membership join "user" on "user".id = user_id
    where email like 'rival-%@demo.test'`);
  const ownFiles = await idsFrom(`select id from file where organisation_id = '${id}'`);
  const rivalsBefore = await digestsOf(database, rivals);
  const keysBefore = await storedKeys();
  expect(Object.keys(await digestsOf(database, [id])).length).toBeGreaterThan(80);
  expect(keysBefore).toEqual(expect.arrayContaining(ownFiles));

  await sql`update organisation set state = 'ORG_STATE_INACTIVE' where id = ${id}`.execute(
    database,
  );
  const erased = await run(
    "organisation",
    "erase",
    id,
    "--confirm",
    NAME,
    "--reason",
    "Request 14",
  );
  expect(erased.stdout, erased.stderr).toContain(`${ownFiles.length} files`);
  expect(erased.stdout).toMatch(/still name it:\n {2}\d+ rows? of invoice_line\n$/);

  const mentions = await tablesMentioning(database, names);
  expect(mentions.filter((found) => !found.startsWith("invoice_line:"))).toEqual([]);
  expect(Object.keys(await digestsOf(database, [id])).sort()).toEqual([
    "audit_entry",
    "organisation_erasure",
  ]);
  expect(await storedKeys()).toEqual(keysBefore.filter((key) => !ownFiles.includes(key)));
  expect(await digestsOf(database, rivals)).toEqual(rivalsBefore);

  const [verified, repeated] = await Promise.all([
    run("audit", "verify"),
    run("organisation", "erase", id),
  ]);
  expect(verified.stdout).toContain("The audit trail is intact");
  expect(repeated.stdout).toBe(erased.stdout);
});
