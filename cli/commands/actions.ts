import { createService } from "#actions";
import { ALL_LANES } from "#domain/operations";
import { loadContent } from "#seeds";
import { requireCurrentDatabase } from "../migrate.ts";
import { logError, printResult } from "../output.ts";
import { createInternalApp, createPublicApp } from "../server/apps.ts";
import { firstAdminNotice } from "../server/first-admin.ts";
import { integrationsFrom } from "../server/integrations.ts";
import { keycloakFrom } from "../server/keycloak.ts";
import { runUntilStopped } from "../server/lifetime.ts";
import { listen } from "../server/listener.ts";
import { startMonitoring } from "../server/monitoring.ts";
import { decideReach, reservePorts } from "../server/network.ts";
import { openProbe } from "../server/probe.ts";
import { actionsSettings, joblessActionsSettings, readSettings } from "../settings.ts";

export async function actions({ jobs }: { jobs: boolean }): Promise<void> {
  const settings = jobs ? readSettings(actionsSettings) : readSettings(joblessActionsSettings);
  const { HOST, DATABASE_URL, TRUSTED_PROXIES } = settings;

  await requireCurrentDatabase(DATABASE_URL);
  await runUntilStopped(async (lifetime) => {
    const monitor = await startMonitoring(settings, lifetime);
    const listener = lifetime.own(await listen(HOST, settings.PORT, "PORT"));
    const internal = lifetime.own(await listen(HOST, settings.INTERNAL_PORT, "INTERNAL_PORT"));
    const service = lifetime.own(
      createService({
        databaseUrl: DATABASE_URL,
        poolSize: settings.DATABASE_POOL_SIZE,
        publicUrl: settings.PUBLIC_URL,
        firmName: settings.FIRM_NAME,
        ...(await integrationsFrom(settings)),
        ...keycloakFrom(settings),
        actionsSecret: settings.ACTIONS_SECRET,
        monitor,
        onError: logError,
      }),
    );

    lifetime.announce("Loading content");
    await loadContent(service);
    const probe = openProbe(lifetime, DATABASE_URL);
    const metrics = await monitor.serveMetrics(service, probe, listener);
    await decideReach(service, settings);
    reservePorts(service, DATABASE_URL, [listener, internal, ...metrics]);
    await service.startJobs(jobs ? ALL_LANES : []);
    lifetime.onStop(service.stopJobs);

    lifetime.own(await internal.serve(createInternalApp(service, monitor)));
    const app = createPublicApp({ probe, monitor, trustedProxies: TRUSTED_PROXIES });
    app.register(service.routes);
    lifetime.own(await listener.serve(app));
    const ready = `The actions service is ready at ${listener.url}, and for Hasura at ${internal.url}`;
    printResult([ready, ...(await firstAdminNotice(service))].join("\n"));
  }, settings.SHUTDOWN_SECONDS);
}
