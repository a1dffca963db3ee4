import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DATA_FOLDER } from "./cluster.ts";
import { describeProcess } from "./host/processes.ts";
import { SOCKET_DIRECTORY_PREFIX } from "./server.ts";

const PATIENCE_MS = 30_000;

/** Stops and clears what a killed run left in `home`. The caller must hold the lock on it. */
export async function clearLeftovers(home: string): Promise<void> {
  const pidFile = path.join(home, DATA_FOLDER, "postmaster.pid");
  if (!existsSync(pidFile)) return;
  const lines = (await readFile(pidFile, "utf8").catch(() => "")).split("\n");
  const pid = Number(lines[0]);
  const socketDirectory = lines[4] ?? "";
  if (!socketDirectory.startsWith(SOCKET_DIRECTORY_PREFIX)) return;

  // The id may since have gone to another program, but the socket folder's name is unique.
  const isRunning = (): boolean =>
    describeProcess(pid)?.commandLine.includes(socketDirectory) ?? false;
  if (isRunning()) process.kill(pid, "SIGINT");

  const deadline = Date.now() + PATIENCE_MS;
  while (isRunning()) {
    if (Date.now() > deadline) {
      throw new Error(`A Postgres left by an earlier run (process ${pid}) will not stop.`);
    }
    await sleep(25);
  }
  await rm(pidFile, { force: true });
  await rm(path.join("/tmp", path.basename(socketDirectory)), { recursive: true, force: true });
}
