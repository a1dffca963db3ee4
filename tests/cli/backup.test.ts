import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, stat } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startPostgres, startTemporaryPostgres } from "#embedded/postgres";
import { withConnection } from "../../cli/connection.ts";
import { digestsUnder, rowsOf } from "../support/backups.ts";
import { sql } from "../support/database.ts";
import { png, uploadLogo } from "../support/images.ts";
import { give, newValue, reveal } from "../support/pen-credentials.ts";
import { penTestAt } from "../support/pen-test.ts";
import {
  type TemporaryProduct,
  WITHOUT_DEMO,
  pointTestsAt,
  startProduct,
  startTemporaryProduct,
} from "../support/product-process.ts";
import { signedIn } from "../support/sign-in.ts";
import { createStaff, createTenant, withSignIn } from "../support/tenants.ts";
import { waitFor } from "../support/waiting.ts";
import { expectOneLineFailure, gatehouse } from "./helpers.ts";

const NOT_POSTGRES = "!~ '^(pg_|information_schema)'";
const SEALED_AND_INTACT = /is intact: [1-9]/;

let original: TemporaryProduct;
let folder: string;

beforeAll(async () => {
  folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-backup-"));
  original = await startTemporaryProduct();
  pointTestsAt(original);
  await waitFor("a seal", async () => (await sql("select from private.audit_seal limit 1")).length);
});

afterAll(async () => {
  await original?.remove();
  await rm(folder, { recursive: true, force: true });
});

async function succeeding(args: string[], env: NodeJS.ProcessEnv) {
  const result = await gatehouse(args, env);
  expect(result.code, result.stderr).toBe(0);
  return result;
}

/** A digest of every table's rows, with each sequence, constraint and trigger. */
function contentsOf(url: string) {
  return withConnection(url, async (client) => {
    const ask = async (text: string) => (await client.query(text)).rows;
    const tables: Record<string, unknown> = {};
    const names = `select format('%I.%I', schemaname, tablename) as name from pg_tables
      where schemaname ${NOT_POSTGRES}`;
    for (const { name } of await ask(names)) {
      const digest = "md5(string_agg(entire::text, E'\\n' order by entire::text))";
      [tables[name]] = await ask(`select count(*), ${digest} from ${name} entire`);
    }
    return {
      tables,
      sequences: await ask("select sequencename, last_value from pg_sequences order by 1"),
      constraints: await ask(
        `select conrelid::regclass::text, conname, pg_get_constraintdef(oid),
           obj_description(oid, 'pg_constraint')
         from pg_constraint where connamespace::regnamespace::text ${NOT_POSTGRES} order by 1, 2`,
      ),
      // The engine makes its own at each start.
      triggers: await ask(
        `select tgrelid::regclass::text, tgname, tgenabled from pg_trigger
         where not tgisinternal and tgname !~ '^embedded_engine' order by 1, 2`,
      ),
    };
  });
}

async function withPostgresOf<Result>(dataDir: string, work: (url: string) => Promise<Result>) {
  const postgres = await startPostgres({ dataDir });
  return work(postgres.url).finally(() => postgres.stop());
}

test("a backup taken under writes restores as compose would: no superuser, and keys in settings", async () => {
  const file = path.join(folder, "running.zip");
  const { partnerAdmin } = await createTenant();
  let isBackingUp = true;
  async function keepReplacingLogo() {
    while (isBackingUp) expect((await uploadLogo(partnerAdmin.api, png(64, 64))).ok).toBe(true);
  }
  const [{ stdout, stderr }] = await Promise.all([
    succeeding(["backup", file], { DATA_DIR: original.dataDir }).finally(
      () => (isBackingUp = false),
    ),
    keepReplacingLogo(),
  ]);
  expect(stdout).toMatch(/^Backed up \d+ tables, \d+ files and the keys to /);
  expect(stderr).toContain("holds the keys");
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expectOneLineFailure(
    await gatehouse(["restore", file], { DATA_DIR: original.dataDir }),
    "Gatehouse is already running from",
  );

  const postgres = await startTemporaryPostgres();
  onTestFinished(() => postgres.stop());
  await rowsOf(postgres.url, "create role plain login");
  await rowsOf(postgres.url, "alter database gatehouse owner to plain");
  const keyIn = (name: string) => readFile(path.join(original.dataDir, name), "utf8");
  const env = {
    DATA_DIR: path.join(folder, "volume"),
    DATABASE_URL: postgres.url.replace("//gatehouse@", "//plain@"),
    AUDIT_KEY: await keyIn("audit.key"),
    SECRETS_KEY: await keyIn("secrets.key"),
  };
  await succeeding(["restore", file], env);

  expect((await succeeding(["audit", "verify"], env)).stdout).toMatch(SEALED_AND_INTACT);
  expect(existsSync(path.join(env.DATA_DIR, "secrets.key"))).toBe(false);
  const stored = await digestsUnder(path.join(env.DATA_DIR, "files"));
  const referred = await rowsOf(
    postgres.url,
    `select id::text, sha256 from file
     union all select logo_key::text, null from whitelabel_setting where logo_key is not null`,
  );
  expect(referred.length).toBeGreaterThan(10);
  for (const { id, sha256 } of referred as { id: string; sha256: string | null }[]) {
    expect(stored[`${id.slice(0, 2)}/${id}`], id).toEqual(sha256 ?? expect.any(String));
  }
});

test("a stopped server's backup restores every row and file, and people carry on", async () => {
  const auditor = await createStaff("auditor");
  const login = await withSignIn(auditor);
  const pen = await penTestAt("authorised", { auditor });
  const secret = newValue();
  const credentialId = await give(pen, secret);
  await waitFor("replaced files to be removed", async () => {
    const removals =
      "select from graphile_worker.jobs where task_identifier ~ '^remove-(logo|file)'";
    return (await rowsOf(original.databaseUrl, removals)).length === 0;
  });
  await original.stop();

  const DATA_DIR = path.join(folder, "new", "data");
  const file = path.join(folder, "stopped.zip");
  const before = await withPostgresOf(original.dataDir, async (url) => {
    await rowsOf(url, "select graphile_worker.add_job('interrupted')");
    const jobs = "update graphile_worker._private_jobs set";
    await rowsOf(url, `${jobs} locked_at = null, locked_by = null`);
    const unlocked = await contentsOf(url);
    await rowsOf(url, `${jobs} locked_at = now(), locked_by = 'a worker that has gone'`);
    return unlocked;
  });
  await succeeding(["backup", file], { DATA_DIR: original.dataDir });
  await succeeding(["restore", file], { DATA_DIR });

  expect(Object.keys(before.tables).length).toBeGreaterThan(150);
  expect(await withPostgresOf(DATA_DIR, contentsOf)).toEqual(before);
  const files = await digestsUnder(path.join(DATA_DIR, "files"));
  const originalFiles = await digestsUnder(path.join(original.dataDir, "files"));
  expect(files).toEqual(originalFiles);
  expect(existsSync(path.join(DATA_DIR, "holds-demo"))).toBe(true);

  const restored = await startProduct({ DATA_DIR }, WITHOUT_DEMO);
  onTestFinished(async () => void (await restored.stop()));
  pointTestsAt(restored);
  const tester = await signedIn(login);
  expect(await (await reveal(tester, pen, credentialId)).json()).toEqual(secret);
  expect((await succeeding(["audit", "verify"], { DATA_DIR })).stdout).toMatch(SEALED_AND_INTACT);
});
