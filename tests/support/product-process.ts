import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import pg from "pg";
import { findRunningServer } from "../../cli/data-directory.ts";
import { ROOT } from "../../cli/paths.ts";
import { actionsSettings, migrateSettings } from "../../cli/settings.ts";
import type { Product } from "./product.ts";

export const GATEHOUSE = [
  process.execPath,
  `--import=${new URL("quick-hashes.mjs", import.meta.url)}`,
  path.join(ROOT, "cli/gatehouse.mjs"),
];

export const WITHOUT_DEMO = [...GATEHOUSE, "start"];
export const WITH_DEMO = [...WITHOUT_DEMO, "--demo"];

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Launched {
  child: ChildProcess;
  output: { stdout: string; stderr: string };
  finished: Promise<Finished>;
}

export interface RunningProduct extends Product, Launched {
  stop(): Promise<Finished>;
}

/** A developer's own DATABASE_URL, say, must never reach a product that tests will write to. */
function environmentWithoutSettings(): NodeJS.ProcessEnv {
  const settings = { ...actionsSettings.fields, ...migrateSettings.fields };
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !(name in settings)));
}

export function launch([program = "", ...args]: string[], env: NodeJS.ProcessEnv): Launched {
  const child = spawn(program, args, {
    cwd: ROOT,
    // No product that a test starts may scan or look up anything but the test's own servers.
    env: { ...environmentWithoutSettings(), SCAN_ALLOWED_ONLY: "true", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text: string) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (output.stderr += text));
  const finished = once(child, "close").then(() => ({ code: child.exitCode, ...output }));
  return { child, output, finished };
}

/** Waits until a server prints the words that say it is ready. */
export function untilPrinted({ child, output, finished }: Launched, words: string): Promise<void> {
  return new Promise((resolve, reject) => {
    child.stdout?.on("data", () => output.stdout.includes(words) && resolve());
    void finished.then(({ stdout, stderr }) =>
      reject(new Error(`It did not start:\n${stdout}${stderr}`)),
    );
  });
}

/** Starts the product, on a free port unless one is given, and waits until it is ready. */
export async function startProduct(
  env: NodeJS.ProcessEnv & { DATA_DIR: string },
  command = WITH_DEMO,
): Promise<RunningProduct> {
  const launched = launch(command, { PORT: "0", ...env });
  const { child, finished } = launched;
  await untilPrinted(launched, "is ready at");

  const server = await findRunningServer(env.DATA_DIR);
  if (!server) throw new Error("The product said it was ready, but left no record of its address.");
  const stop = () => {
    child.kill("SIGTERM");
    return finished;
  };
  return { ...launched, ...server, stop };
}

export interface TemporaryProduct extends RunningProduct {
  dataDir: string;
  /** Stops it, and deletes its data. */
  remove(): Promise<void>;
}

/** Data that is about to be deleted need not survive a power cut. */
async function stopWaitingForDisk({ databaseUrl }: Product): Promise<void> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    await client.query("alter system set fsync = off");
    await client.query("alter system set full_page_writes = off");
    await client.query("select pg_reload_conf()");
  } finally {
    await client.end();
  }
}

export async function startTemporaryProduct(
  env: NodeJS.ProcessEnv = {},
  command?: string[],
): Promise<TemporaryProduct> {
  const dataDir = await mkdtemp(path.join(os.tmpdir(), "gatehouse-test-"));
  const removeData = () => rm(dataDir, { recursive: true, force: true });
  try {
    // A whole run of npm test seeds the demo once, since that is most of a start.
    const seeded = process.env.GATEHOUSE_TEST_DEMO_FOLDER;
    if (seeded && !command) await cp(seeded, dataDir, { recursive: true });
    const running = await startProduct({ ...env, DATA_DIR: dataDir }, command);
    if (!env.DATABASE_URL) await stopWaitingForDisk(running);
    return { ...running, dataDir, remove: () => running.stop().then(removeData) };
  } catch (error) {
    await removeData();
    throw error;
  }
}

/** For this process and those that it starts. */
export function pointTestsAt({ url, databaseUrl }: Product): void {
  process.env.GATEHOUSE_TEST_URL = url;
  process.env.GATEHOUSE_TEST_DATABASE_URL = databaseUrl;
  // A product that a test starts has its own identity provider and outbox.
  delete process.env.GATEHOUSE_TEST_KEYCLOAK_URL;
  delete process.env.GATEHOUSE_TEST_MAILPIT_URL;
}
