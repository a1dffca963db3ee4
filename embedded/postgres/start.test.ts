import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import pg from "pg";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { giveTo } from "./account.ts";
import { openCluster, spawnProgram } from "./cluster.ts";
import { describeProcess } from "./host/processes.ts";
import { SOCKET_DIRECTORY_PREFIX } from "./server.ts";
import { startPostgres } from "./start.ts";

let privateFolder: string;
let dataDir: string;
let pidFile: string;

async function query(url: string, sql: string) {
  const pool = new pg.Pool({ connectionString: url });
  return (await pool.query(sql).finally(() => pool.end())).rows;
}

async function expectDataKept(directory = dataDir) {
  const postgres = await startPostgres({ dataDir: directory });
  const rows = await query(postgres.url, "table note").finally(() => postgres.stop());
  expect(rows).toEqual([{ text: "kept" }]);
}

beforeAll(async () => {
  // mkdtemp closes the folder to other users, and the path is too long to hold a socket.
  privateFolder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-private-"));
  dataDir = path.join(privateFolder, "a long name ".repeat(15), "data");
  pidFile = path.join(dataDir, "postgres/data/postmaster.pid");
  const postgres = await startPostgres({ dataDir });
  await query(postgres.url, "create table note as select 'kept' as text");
  await postgres.stop();
});

afterAll(() => rm(privateFolder, { recursive: true }));

test("data under a long, private path is kept between starts", () => expectDataKept());

test("a copy of the folder starts too", async () => {
  const copy = path.join(privateFolder, "copy");
  await cp(dataDir, copy, { recursive: true });
  await expectDataKept(copy);
});

test("a second start is refused, and the first carries on in UTC", async () => {
  const first = await startPostgres({ dataDir });
  onTestFinished(() => first.stop());
  await expect(startPostgres({ dataDir })).rejects.toThrow(`in use by process ${process.pid}`);
  expect(await query(first.url, "show timezone")).toEqual([{ TimeZone: "UTC" }]);
});

test("a Postgres that has lost its owner is stopped and replaced", async () => {
  const cluster = await openCluster(path.join(dataDir, "postgres"), true);
  const socketDirectory = await mkdtemp(SOCKET_DIRECTORY_PREFIX);
  await giveTo(cluster.account, socketDirectory);
  const args = ["-k", socketDirectory, "--listen_addresses="];
  const orphan = spawnProgram(cluster, "postgres", "data", args);
  const exited = once(orphan, "exit");
  await expect.poll(() => readFile(pidFile, "utf8"), { timeout: 20_000 }).toContain("ready");

  await expectDataKept();
  await exited;
});

test("a program that has inherited a dead Postgres's process id is left alone", async () => {
  const bystander = spawn("sleep", ["600"]);
  onTestFinished(() => void bystander.kill());
  const lines = [bystander.pid, dataDir, 0, 5432, `${SOCKET_DIRECTORY_PREFIX}gone`];
  await writeFile(pidFile, lines.join("\n"));

  await expectDataKept();
  expect(describeProcess(bystander.pid ?? 0)).toBeDefined();
});
