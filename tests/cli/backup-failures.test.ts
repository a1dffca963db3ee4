import { existsSync } from "node:fs";
import { mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import pg from "pg";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { folderStore } from "#actions/integrations";
import { type TemporaryPostgres, startTemporaryPostgres } from "#embedded/postgres";
import { openArchive } from "../../cli/backup/archive-reader.ts";
import { listMigrations, requireCurrentDatabase } from "../../cli/migrate.ts";
import { listen } from "../../cli/server/listener.ts";
import { KEYS, addLogo, backUpDirectly, installEarlyRelease, rowsOf } from "../support/backups.ts";
import { GATEHOUSE, launch } from "../support/product-process.ts";
import { waitFor } from "../support/waiting.ts";
import { expectOneLineFailure, gatehouse, temporaryFolder } from "./helpers.ts";

// An early release's few tables make a quick backup, and there is no server to start.
const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-backup-"));
const files = folderStore(path.join(folder, "files"));
const good = path.join(folder, "good.zip");
const other = path.join(folder, "other.zip");
const DATA_DIR = path.join(folder, "not", "yet", "made");

let postgres: TemporaryPostgres;
let source: pg.Client;
let logo: string;

beforeAll(async () => {
  postgres = await startTemporaryPostgres();
  source = new pg.Client(postgres.url);
  await source.connect();
  await installEarlyRelease(source);
  logo = await addLogo(source, files);
  await backUpDirectly(good, postgres.url, files);
});

afterAll(async () => {
  await source?.end();
  await postgres?.stop();
  await rm(folder, { recursive: true });
});

const dropLogo = (key: string) =>
  source.query("delete from whitelabel_setting where logo_key = $1", [key]);

async function expectRefusal(file: string, reason: string, env: NodeJS.ProcessEnv = {}) {
  expectOneLineFailure(await gatehouse(["restore", file], { DATA_DIR, ...env }), reason);
  expect(existsSync(path.join(folder, "not"))).toBe(false);
}

function objectsIn(url: string) {
  return rowsOf(
    url,
    `select (select count(*) from pg_class) as relations, (select count(*) from pg_type) as types,
       (select count(*) from pg_proc) as functions, (select count(*) from pg_namespace) as schemas`,
  );
}

test("files that come and go during a backup are held just as its snapshot has them", async () => {
  const first = await addLogo(source, files);
  // Each is replaced just as the backup reaches for it: first before a snapshot, then within one.
  const replaced = [first];
  const busy = {
    ...files,
    async read(key: string) {
      if (key === replaced.at(-1) && replaced.length < 3) {
        await dropLogo(key);
        await files.remove(key);
        replaced.push(await addLogo(source, files));
      }
      return files.read(key);
    },
  };
  const { files: held, missingFiles } = await backUpDirectly(other, postgres.url, busy);
  const last = replaced[2] ?? "";
  expect({ held, missingFiles }).toEqual({ held: [logo, last].sort(), missingFiles: [] });

  const archive = await openArchive(other);
  let rows = "";
  for await (const chunk of archive.read("database/public.whitelabel_setting.tsv")) rows += chunk;
  archive.close();
  expect(replaced.map((key) => rows.includes(key))).toEqual([false, false, true]);
  await dropLogo(last);
});

test("a lost file fails the backup, unless that is allowed", async () => {
  const lost = await addLogo(source, files);
  await files.remove(lost);
  const target = await temporaryFolder();
  const args = ["backup", path.join(target, "backup.zip")];
  const env = { DATA_DIR: folder, DATABASE_URL: postgres.url, ...KEYS };

  const refused = await gatehouse(args, env);
  expect(refused.stderr).toContain(`1 file that DATA_DIR lacks, such as ${lost}`);
  expect({ code: refused.code, left: await readdir(target) }).toEqual({ code: 1, left: [] });

  const allowed = await gatehouse([...args, "--allow-missing-files"], env);
  expect(allowed.stderr).toContain(`Left out the file ${lost}`);
  expect(allowed.code).toBe(0);
  await dropLogo(lost);
});

test("a backup can go down a pipe, but not without the keys", async () => {
  const env = { DATA_DIR: folder, DATABASE_URL: postgres.url };
  expectOneLineFailure(await gatehouse(["backup", "-"], env), "Set AUDIT_KEY or DATA_DIR");

  const script = '"$@" backup - | cat > "$0"';
  await launch(["sh", "-c", script, other, ...GATEHOUSE], { ...env, ...KEYS }).finished;
  const { stdout } = await gatehouse(["restore", "--check", other], { DATA_DIR });
  expect(stdout).toMatch(/^The backup is intact. It holds \d+ tables, 1 file and the keys/);
});

test("a damaged backup, a later release's and other keys are refused before anything is made", async () => {
  await writeFile(other, (await readFile(good)).subarray(0, -1000));
  await expectRefusal(other, "is damaged: its end is missing");
  await backUpDirectly(other, postgres.url, files, ({ migrations }) => ({
    release: "9.0.0",
    migrations: [...migrations, "9999999999999_later"],
  }));
  await expectRefusal(other, "from a later release (9.0.0)");
  await expectRefusal(good, "SECRETS_KEY is not the key", { SECRETS_KEY: "x".repeat(40) });
});

test("a folder or a database that is not empty is refused, and left alone", async () => {
  const before = { names: await readdir(folder), objects: await objectsIn(postgres.url) };
  await expectRefusal(good, "is not empty: it holds files", { DATA_DIR: folder });
  await expectRefusal(good, "The database is not empty", { DATABASE_URL: postgres.url });
  expect({ names: await readdir(folder), objects: await objectsIn(postgres.url) }).toEqual(before);
});

test("a failure half way leaves the folder and the database as they were", async () => {
  await backUpDirectly(other, postgres.url, files, ({ tables }) => ({
    tables: tables.map((table) =>
      table.name === "whitelabel_setting" ? { ...table, columns: ["id"] } : table,
    ),
  }));
  const url = await postgres.createDatabase();
  const before = await objectsIn(url);
  for (const DATABASE_URL of [url, ""]) {
    const { code, stderr } = await gatehouse(["restore", other], { DATA_DIR, DATABASE_URL });
    expect(stderr).toContain("Cannot load public.whitelabel_setting: extra data");
    expect({ code, isLeft: existsSync(path.join(folder, "not")) }).toEqual({
      code: 1,
      isLeft: false,
    });
  }
  expect(await objectsIn(url)).toEqual(before);
});

test("a restore that is asked to stop clears up after itself", async () => {
  const DATABASE_URL = await postgres.createDatabase();
  const before = await objectsIn(DATABASE_URL);
  const env = { DATA_DIR, DATABASE_URL };
  const { child, output, finished } = launch([...GATEHOUSE, "restore", good], env);
  await waitFor("the first step", async () => output.stderr.includes("Restoring"));
  child.kill("SIGTERM");
  expect((await finished).stderr).toContain("Stopped, so nothing was restored.");
  expect(await objectsIn(DATABASE_URL)).toEqual(before);
  expect(existsSync(DATA_DIR)).toBe(false);
});

test("nothing starts from a killed restore, and the next one migrates an earlier release's backup", async () => {
  const env = { DATA_DIR: await temporaryFolder(), DATABASE_URL: await postgres.createDatabase() };
  const { child, output, finished } = launch([...GATEHOUSE, "restore", good], env);
  await waitFor("the later migrations", async () => output.stderr.includes("later migrations"));
  child.kill("SIGKILL");
  await finished;
  expectOneLineFailure(await gatehouse(["start"], { ...env, PORT: "0" }), "has not finished");
  await expect(requireCurrentDatabase(env.DATABASE_URL)).rejects.toThrow("did not finish");

  const { code, stderr } = await gatehouse(["restore", good], env);
  expect(code, stderr).toBe(0);
  const applied = await rowsOf(env.DATABASE_URL, "select name from migration.applied order by 1");
  expect(applied.map(({ name }) => name)).toEqual(await listMigrations());
  const named = `select name from organisation where name ~ '${logo}'`;
  expect(await rowsOf(env.DATABASE_URL, named)).toEqual([{ name: `Tab\t\\N "Łódź" ${logo}` }]);
  expect(await readFile(path.join(env.DATA_DIR, "audit.key"), "utf8")).toBe(KEYS.AUDIT_KEY);
});

test("every command that opens a later release's database refuses it", async () => {
  await source.query("insert into migration.applied (name) values ('9999999999999_later')");
  const portal = await listen("127.0.0.1", 0, "a test port");
  onTestFinished(async () => void (await portal.close()));
  const env = {
    ...KEYS,
    DATA_DIR: await temporaryFolder(),
    DATABASE_URL: postgres.url,
    PORT: "0",
    INTERNAL_PORT: "0",
    PUBLIC_URL: portal.url,
    ACTIONS_SECRET: "x".repeat(40),
    KEYCLOAK_CLIENT_SECRET: "x".repeat(40),
  };
  const before = await objectsIn(postgres.url);
  const commands = [
    "start",
    "actions",
    "worker",
    "migrate",
    "token a@b.test",
    "audit verify",
    "backup -",
  ];
  for (const command of commands) {
    const { code, stderr } = await gatehouse(command.split(" "), env);
    const lastLine = stderr.trimEnd().split("\n").at(-1);
    expect(lastLine, command).toContain("this release lacks (9999999999999_later)");
    expect(code).toBe(1);
  }
  expect(await objectsIn(postgres.url)).toEqual(before);
});
