import { setTimeout as sleep } from "node:timers/promises";
import { createCore } from "#actions";
import type { Database } from "#actions/common";
import { type Lane, chooseLanes } from "#domain/operations";
import { requireCurrentDatabase } from "../migrate.ts";
import { logError, printResult } from "../output.ts";
import { createPublicApp } from "../server/apps.ts";
import { integrationsFrom } from "../server/integrations.ts";
import { keycloakFrom } from "../server/keycloak.ts";
import { type Lifetime, runUntilStopped } from "../server/lifetime.ts";
import { listen } from "../server/listener.ts";
import { startMonitoring } from "../server/monitoring.ts";
import { decideReach, reservePorts } from "../server/network.ts";
import { openProbe } from "../server/probe.ts";
import {
  type Adapters,
  followMailSender,
  learnMailSender,
  scanAdapters,
} from "../server/scan-worker.ts";
import { readSettings, scanWorkerSettings, workerSettings } from "../settings.ts";

const LOOK_AGAIN_MS = 500;

function onlyScans(lanes: Lane[]): boolean {
  return lanes.every((lane) => lane === "scans");
}

async function adaptersFor(lanes: Lane[]): Promise<Adapters> {
  if (onlyScans(lanes)) return scanAdapters(readSettings(scanWorkerSettings).SECRETS_KEY);
  const settings = readSettings(workerSettings);
  return { ...(await integrationsFrom(settings)), identity: keycloakFrom(settings).identity };
}

/** The firm is added in the same transaction as the rest of the content. */
async function hasContent(database: Database): Promise<boolean> {
  const firms = database.selectFrom("organisation").select("id");
  return (await firms.where("organisation_type", "=", "PLATFORM").execute()).length > 0;
}

async function waitFor(
  lifetime: Lifetime,
  what: string,
  isReady: () => Promise<boolean>,
): Promise<void> {
  if (await isReady()) return;
  lifetime.announce(`Waiting for ${what}`);
  while (!(await isReady())) await sleep(LOOK_AGAIN_MS, undefined, { signal: lifetime.signal });
}

export async function worker(choice: { lanes?: string; except?: string }): Promise<void> {
  const lanes = chooseLanes(choice);
  const adapters = await adaptersFor(lanes);
  const settings = readSettings(scanWorkerSettings);
  const { DATABASE_URL: databaseUrl } = settings;

  await requireCurrentDatabase(databaseUrl);
  await runUntilStopped(async (lifetime) => {
    const monitor = await startMonitoring(settings, lifetime);
    const listener = lifetime.own(await listen(settings.HOST, settings.PORT, "PORT"));
    const core = lifetime.own(
      createCore({
        ...adapters,
        databaseUrl,
        poolSize: settings.DATABASE_POOL_SIZE,
        publicUrl: settings.PUBLIC_URL,
        firmName: settings.FIRM_NAME,
        monitor,
        onError: logError,
      }),
    );
    const { runtime } = core;
    await waitFor(lifetime, "gatehouse actions to load the content", () =>
      hasContent(runtime.database),
    );
    if (onlyScans(lanes)) {
      await waitFor(lifetime, "a worker with the general lane", () => learnMailSender(runtime));
      followMailSender(runtime, lifetime);
    }

    const probe = openProbe(lifetime, databaseUrl);
    const metrics = await monitor.serveMetrics(core, probe, listener);
    await decideReach(core, settings);
    reservePorts(core, databaseUrl, [listener, ...metrics]);
    await core.startJobs(lanes);
    lifetime.onStop(core.stopJobs);
    lifetime.own(await listener.serve(createPublicApp({ probe, monitor })));
    printResult(`The worker is ready at ${listener.url} with the lanes ${lanes.join(", ")}`);
  }, settings.SHUTDOWN_SECONDS);
}
