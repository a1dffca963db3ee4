import { readFile } from "node:fs/promises";
import path from "node:path";
import { describeProcess } from "#embedded/postgres";
import { until } from "./patience.ts";

/** What `pg_ctl stop` sends, and a crash. */
export const ENDINGS = [
  ["a clean stop", "SIGINT"],
  ["a crash", "SIGKILL"],
] as const;

/** Signals the Postgres whose data is in a test's own folder, and waits for it to end. */
export async function endPostgres(home: string, signal: NodeJS.Signals): Promise<void> {
  const pid = Number.parseInt(await readFile(path.join(home, "data/postmaster.pid"), "utf8"), 10);
  process.kill(pid, signal);
  await until("Postgres to end", () => !describeProcess(pid));
}
