import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import Fastify from "fastify";
import { randomToken } from "#actions/common";
import { createEngine, loadMetadata } from "#embedded/engine";
import { startTemporaryPostgres } from "#embedded/postgres";
import { migrateDatabase } from "../../cli/migrate.ts";
import { logError, printProgress } from "../../cli/output.ts";
import { METADATA_DIRECTORY } from "../../cli/paths.ts";
import type { Part } from "../../cli/server/lifetime.ts";
import { listen } from "../../cli/server/listener.ts";
import { startCaddy } from "../services/caddy.ts";
import { Mailpit } from "../services/mailpit.ts";
import { LOOPBACK, freePorts } from "../services/server-process.ts";
import { GATEHOUSE, launch, untilPrinted } from "../support/product-process.ts";
import { startKeycloak } from "./keycloak-process.ts";

type Own = <T extends Part>(part: T) => T;

const DEMO = [process.execPath, "--import=tsx", "tests/compose/demo.ts"];

const urlAt = (port: number) => `http://${LOOPBACK}:${port}`;

/** Gives what it has printed once it is ready. */
async function startProcess(own: Own, command: string[], env: NodeJS.ProcessEnv) {
  const running = launch(command, { PORT: "0", LOG_FORMAT: "text", ...env });
  const stop = () => running.child.kill();
  process.once("exit", stop);
  own({ close: () => Promise.all([stop(), running.finished]) });
  await untilPrinted(running, "is ready at");
  running.child.stderr?.on("data", (text: string) => process.stderr.write(text));
  return running.output.stdout;
}

async function startMail(own: Own, folder: string) {
  const mailpit = await Mailpit.in(folder);
  await mailpit.start();
  own({ close: () => mailpit.stop() });
  process.env.GATEHOUSE_TEST_MAILPIT_URL = mailpit.url;
  return { SMTP_URL: mailpit.smtpUrl, MAIL_FROM: "portal@firm.test" };
}

/** Gives its address. */
async function startEngine(own: Own, env: Record<string, string>) {
  const { DATABASE_URL: databaseUrl = "", PUBLIC_URL = "", ACTIONS_URL } = env;
  const engine = own(
    await createEngine({
      databaseUrl,
      metadata: await loadMetadata(METADATA_DIRECTORY),
      env,
      adminSecret: randomToken(),
      authHook: { url: `${ACTIONS_URL}/internal/auth`, mode: "POST" },
      allowedOrigins: [PUBLIC_URL],
      onError: logError,
    }),
  );
  const listener = own(await listen(LOOPBACK, 0, "the loopback interface"));
  own(await listener.serve(Fastify().register(engine.routes)));
  return listener.url;
}

async function startParts(own: Own, demo: boolean) {
  const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-keycloak-"));
  own({ close: () => rm(folder, { recursive: true }) });
  const ports = await freePorts("web", "keycloak", "management", "actions", "internal");
  const publicUrl = `http://localhost:${ports.web}`;
  const clientSecret = randomToken();

  printProgress("Starting Keycloak");
  // The rest starts meanwhile, since only the demo needs it sooner than the tests do.
  const keycloak = startKeycloak({ publicUrl, clientSecret, ports });
  keycloak.catch(() => undefined);
  own({ close: async () => (await keycloak).close() });

  const { url: databaseUrl, stop } = await startTemporaryPostgres();
  own({ close: stop });
  await migrateDatabase(databaseUrl);
  const forScans = { DATABASE_URL: databaseUrl, PUBLIC_URL: publicUrl, SECRETS_KEY: randomToken() };
  const settings = {
    ...forScans,
    ...(demo && (await startMail(own, folder))),
    DATA_DIR: folder,
    AUDIT_KEY: randomToken(),
    ACTIONS_SECRET: randomToken(),
    KEYCLOAK_URL: urlAt(ports.keycloak),
    KEYCLOAK_CLIENT_SECRET: clientSecret,
  };
  if (demo) await keycloak.then(() => startProcess(own, DEMO, settings));

  const welcome = await startProcess(own, [...GATEHOUSE, "actions", "--no-jobs"], {
    ...settings,
    PORT: String(ports.actions),
    INTERNAL_PORT: String(ports.internal),
    TRUSTED_PROXIES: LOOPBACK,
  });
  await startProcess(own, [...GATEHOUSE, "worker", "--except", "scans"], settings);
  if (demo) await startProcess(own, [...GATEHOUSE, "worker", "--lanes", "scans"], forScans);
  const hasura = await startEngine(own, { ...settings, ACTIONS_URL: urlAt(ports.internal) });
  const services = { hasura, actions: urlAt(ports.actions), keycloak: settings.KEYCLOAK_URL };
  own({ close: (await startCaddy({ folder, publicUrl, services })).stop });
  await keycloak;

  Object.assign(process.env, {
    GATEHOUSE_TEST_URL: publicUrl,
    GATEHOUSE_TEST_DATABASE_URL: databaseUrl,
    GATEHOUSE_TEST_KEYCLOAK_URL: settings.KEYCLOAK_URL,
    GATEHOUSE_TEST_KEYCLOAK_SECRET: clientSecret,
    GATEHOUSE_TEST_WELCOME: welcome,
  });
}

/**
 * The Compose stack without containers: the embedded engine stands in for Hasura. With the demo
 * come Mailpit and a scan worker. Points the tests at it, and gives its teardown.
 */
export async function startStack({ demo }: { demo: boolean }): Promise<() => Promise<void>> {
  const parts: Part[] = [];
  const tearDown = async () => {
    for (const part of parts.toReversed()) await part.close().catch(logError);
  };
  const own: Own = (part) => {
    parts.push(part);
    return part;
  };
  try {
    await startParts(own, demo);
  } catch (error) {
    await tearDown();
    throw error;
  }
  return tearDown;
}

export default function setUpStack(): Promise<() => Promise<void>> {
  return startStack({ demo: false });
}
