import { mkdtemp, readFile, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { describeProcess } from "#embedded/postgres";
import { giveTo } from "../../../embedded/postgres/account.ts";
import { SUPERUSER, openCluster } from "../../../embedded/postgres/cluster.ts";
import { Postmaster } from "../../../embedded/postgres/postmaster.ts";
import { SOCKET_DIRECTORY_PREFIX, accepts } from "../../../embedded/postgres/server.ts";
import { eventually, until } from "./patience.ts";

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

/** A Postgres to name in DATABASE_URL. It stays down until it is started again. */
export async function separatePostgres() {
  const home = await mkdtemp(path.join(os.tmpdir(), "gatehouse-postgres-"));
  const cluster = await openCluster(home, false);
  const socketDirectory = await mkdtemp(SOCKET_DIRECTORY_PREFIX);
  await giveTo(cluster.account, socketDirectory);
  const url = `postgresql://${SUPERUSER}@localhost:5432/postgres?host=${socketDirectory}`;
  const postmaster = new Postmaster({
    cluster,
    socketDirectory,
    settings: { listen_addresses: "", timezone: "UTC" },
    isAccepting: () => accepts(url),
  });
  await postmaster.start();
  return {
    url,
    home,
    start: () => eventually(() => postmaster.start()),
    async remove() {
      await postmaster.stop();
      for (const folder of [home, socketDirectory]) await rm(folder, { recursive: true });
    },
  };
}
