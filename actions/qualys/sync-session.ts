import type { Context } from "#actions/common";
import type { ScanRun } from "#actions/findings";
import { isInternalScanningOn } from "#actions/internal-scanning";
import { loadGuard, portOf, resolveHost } from "#actions/scanners";
import { readSecret } from "#actions/secrets";
import { Refusal } from "#domain/common";
import type { QualysScope } from "#domain/qualys";
import { QualysClient } from "./api/client.ts";
import { type Connection, type Link, lockConnection, passwordOf, requireLink } from "./records.ts";

/** What the steps of one sync share. */
export interface SyncSession extends ScanRun {
  client: QualysClient;
  connection: Connection;
  scope: QualysScope;
  /** Things that the user should know, once it has finished. */
  notes: Set<string>;
}

/** The link that this scan was started for, if the project may still have its hosts. */
async function requireCurrentLink(context: Context, { scan }: ScanRun): Promise<Link> {
  const link = await requireLink(context, scan.project_id);
  if (link.latest_scan_id !== scan.id) {
    throw new Refusal("The link to Qualys was changed during this sync.");
  }
  if (!(await isInternalScanningOn(context, scan.organisation_id))) {
    throw new Refusal("Internal scanning is turned off for this organisation.");
  }
  return link;
}

export async function openSession(run: ScanRun): Promise<SyncSession> {
  const { link, connection, password, guard } = await run.transact(async (context) => {
    const link = await requireCurrentLink(context, run);
    const connection = await lockConnection(context, link.connection_id);
    const password = await readSecret(context, await passwordOf(context, connection.id));
    return { link, connection, password, guard: await loadGuard(context) };
  });
  if (!password) throw new Refusal("The Qualys connection has no password.");
  const url = new URL(connection.url);
  const destination = await resolveHost(guard, url.hostname, portOf(url));

  let reached = 0;
  const server = { url, destination, username: connection.username, password };
  const onWait = (reason: string): void => run.progress(reached, reason);
  return {
    ...run,
    client: new QualysClient(server, { signal: run.signal, onWait }),
    connection,
    scope: { kind: link.scope_kind, value: link.scope },
    notes: new Set(),
    progress(percent, step) {
      reached = percent;
      run.progress(percent, step);
    },
    transact: (work) =>
      run.transact(async (context) => {
        run.signal.throwIfAborted();
        await requireCurrentLink(context, run);
        return work(context);
      }),
  };
}
