import { createService, type Service } from "#actions";
import { randomToken } from "#actions/common";
import { createEngine, loadMetadata } from "#embedded/engine";
import { createIdentity, JWKS_PATH } from "#embedded/identity";
import { startPostgres } from "#embedded/postgres";
import {
  DEMO_ACCOUNTS,
  DEMO_PASSWORD,
  PracticeSite,
  hasDemo,
  hasUsers,
  loadContent,
  seedDemo,
} from "#seeds";
import type { DataDirectory } from "../data-directory.ts";
import { migrateDatabase } from "../migrate.ts";
import { logError, printResult } from "../output.ts";
import { METADATA_DIRECTORY } from "../paths.ts";
import { isLoopback, type StartSettings } from "../settings.ts";
import { prepareWebApp } from "../web/index.ts";
import { createInternalApp, createPublicApp } from "./apps.ts";
import { firstAdminNotice } from "./first-admin.ts";
import { integrationsFrom } from "./integrations.ts";
import type { Lifetime } from "./lifetime.ts";
import { listen, type Listener } from "./listener.ts";
import { redirectLoopbackAliases } from "./loopback-redirect.ts";
import { startMonitoring } from "./monitoring.ts";
import { decideReach, reservePorts } from "./network.ts";
import { openProbe } from "./probe.ts";
import { realmAt } from "./realm.ts";

interface Portal {
  demo: boolean;
  hotReload: boolean;
  settings: StartSettings;
  lifetime: Lifetime;
  listener: Listener;
  dataDirectory: DataDirectory;
}

function publicUrlOf({ settings, listener }: Portal): string {
  const url = new URL(settings.PUBLIC_URL ?? listener.url);
  if (!settings.PUBLIC_URL && url.hostname === "127.0.0.1") url.hostname = "localhost";
  return url.origin;
}

async function openDatabase({ settings, lifetime }: Portal): Promise<string> {
  if (settings.DATABASE_URL) return settings.DATABASE_URL;
  lifetime.announce("Starting Postgres");
  const postgres = await startPostgres({ dataDir: settings.DATA_DIR, onError: logError });
  lifetime.own({ close: () => postgres.stop() });
  return postgres.url;
}

async function seed(portal: Portal, service: Service): Promise<void> {
  const { demo, settings, lifetime } = portal;
  const holdsDemo = await hasDemo(service);
  if (holdsDemo && !isLoopback(settings.HOST)) {
    throw new Error(
      "The database holds the demo, whose password is public, so it is served only on loopback. " +
        "Unset HOST, or use another database.",
    );
  }
  const addsDemo = demo && !holdsDemo;
  if (addsDemo && (await hasUsers(service))) {
    throw new Error(
      "The database has users of its own, so the demo, whose password is public, was not added. " +
        "Start without --demo, or set DATA_DIR to an empty folder.",
    );
  }
  lifetime.announce("Loading content");
  await loadContent(service);
  if (addsDemo) {
    lifetime.announce("Adding the demo");
    await portal.dataDirectory.markAsDemo();
    await seedDemo(service);
  }
}

function printWelcome(publicUrl: string, demo: boolean, notices: string[]): void {
  const lines = ["", `Gatehouse is ready at ${publicUrl}`, ...notices];
  if (demo) {
    const width = Math.max(...DEMO_ACCOUNTS.map(({ email }) => email.length));
    lines.push(
      "",
      `Demo accounts, all with the password ${DEMO_PASSWORD}`,
      ...DEMO_ACCOUNTS.map(({ email, description }) => `  ${email.padEnd(width)}  ${description}`),
    );
  }
  printResult(lines.join("\n"));
}

/** Starts every part of the product in this process, and serves it on the listener's port. */
export async function servePortal(portal: Portal): Promise<void> {
  const { settings, lifetime, listener } = portal;
  const monitor = await startMonitoring(settings, lifetime, "text");
  const publicUrl = publicUrlOf(portal);
  const web = await prepareWebApp(lifetime, portal.hotReload, settings);

  const databaseUrl = await openDatabase(portal);
  lifetime.announce("Migrating the database");
  await migrateDatabase(databaseUrl);

  const shared = { databaseUrl, publicUrl, firmName: settings.FIRM_NAME, onError: logError };
  const actionsSecret = randomToken();
  const identity = lifetime.own(await createIdentity({ ...shared, onSignIn: monitor.signInTried }));
  // It outlasts the service, or a scan that was running at the end would find it all fixed.
  const practiceSite = lifetime.own(new PracticeSite());
  const service = lifetime.own(
    createService({
      ...shared,
      actionsSecret,
      poolSize: settings.DATABASE_POOL_SIZE,
      monitor,
      ...(await integrationsFrom(settings)),
      identity: identity.directory,
      oidc: { ...realmAt(publicUrl), issuer: identity.issuer, jwksUrl: listener.url + JWKS_PATH },
    }),
  );
  await seed(portal, service);
  await decideReach(service, settings);
  const practiceUrl = (await hasDemo(service)) ? await practiceSite.open(service) : undefined;

  lifetime.announce("Starting the API");
  const internal = lifetime.own(await listen("127.0.0.1", 0, "the loopback interface"));
  lifetime.own(await internal.serve(createInternalApp(service, monitor)));
  const engine = lifetime.own(
    await createEngine({
      databaseUrl,
      metadata: await loadMetadata(METADATA_DIRECTORY),
      env: { DATABASE_URL: databaseUrl, ACTIONS_URL: internal.url, ACTIONS_SECRET: actionsSecret },
      adminSecret: randomToken(),
      authHook: { url: `${internal.url}/internal/auth`, mode: "POST" },
      allowedOrigins: [publicUrl, listener.url],
      onError: logError,
    }),
  );
  const probe = openProbe(lifetime, databaseUrl);
  const metrics = await monitor.serveMetrics(service, probe, listener);
  reservePorts(service, databaseUrl, [listener, internal, ...metrics]);
  await service.startJobs();
  lifetime.onStop(service.stopJobs);

  const app = createPublicApp({ probe, monitor, trustedProxies: settings.TRUSTED_PROXIES });
  app.addHook("onRequest", redirectLoopbackAliases(publicUrl));
  for (const { routes } of [identity, engine, service, web]) app.register(routes);
  await portal.dataDirectory.announce({ url: publicUrl, databaseUrl });
  lifetime.own(await listener.serve(app, { hotReloadSockets: web.hotReloadSockets }));
  const practice = practiceUrl
    ? [`Its scans can reach only the practice site, ${practiceUrl}`]
    : [];
  printWelcome(publicUrl, portal.demo, [...practice, ...(await firstAdminNotice(service))]);
}
