import { mkdtemp, rm } from "node:fs/promises";
import { request as forward } from "node:http";
import os from "node:os";
import path from "node:path";
import Fastify, { type FastifyPluginCallback } from "fastify";
import { randomToken } from "#actions/common";
import { createEngine, loadMetadata } from "#embedded/engine";
import { startTemporaryPostgres } from "#embedded/postgres";
import { migrateDatabase } from "../../cli/migrate.ts";
import { logError, printProgress } from "../../cli/output.ts";
import { BUNDLE_DIRECTORY, METADATA_DIRECTORY } from "../../cli/paths.ts";
import type { Part } from "../../cli/server/lifetime.ts";
import { listen } from "../../cli/server/listener.ts";
import { bundleRoutes } from "../../cli/web/bundle-routes.ts";
import { contentSecurityPolicy } from "../../cli/web/content-security-policy.ts";
import { GATEHOUSE, launch, untilPrinted } from "../support/product-process.ts";
import { startKeycloak } from "./keycloak-process.ts";

/** Passes requests on, as deploy/Caddyfile does. */
function proxy(targets: Record<string, string>): FastifyPluginCallback {
  return (app, _options, done) => {
    app.removeAllContentTypeParsers();
    app.addContentTypeParser("*", (_request, _body, parsed) => parsed(null));
    for (const [route, target] of Object.entries(targets)) {
      app.all(route, ({ url, method, headers, raw }, reply) => {
        reply.hijack();
        const onward = forward(target + url, { method, headers }, (answer) => {
          answer.pipe(reply.raw.writeHead(answer.statusCode ?? 502, answer.headers));
        });
        raw.pipe(onward.on("error", () => reply.raw.destroy()));
      });
    }
    done();
  };
}

async function startActions(env: NodeJS.ProcessEnv) {
  const DATA_DIR = await mkdtemp(path.join(os.tmpdir(), "gatehouse-keycloak-"));
  const service = launch([...GATEHOUSE, "actions"], {
    DATA_DIR,
    PORT: "0",
    INTERNAL_PORT: "0",
    ...env,
  });
  process.once("exit", () => service.child.kill());
  await untilPrinted(service, "is ready at");
  service.child.stderr?.on("data", (text: string) => process.stderr.write(text));
  const { stdout } = service.output;
  const [url = "", internalUrl = ""] = stdout.match(/http:[/\d.:]+/g) ?? [];
  const close = async () => {
    service.child.kill();
    await service.finished;
    await rm(DATA_DIR, { recursive: true });
  };
  return { url, internalUrl, stdout, close };
}

async function startStack(own: <T extends Part>(part: T) => T) {
  const front = own(await listen("127.0.0.1", 0, "the loopback interface"));
  const publicUrl = `http://localhost:${front.port}`;
  const [clientSecret, actionsSecret] = [randomToken(), randomToken()];

  printProgress("Starting Keycloak");
  const keycloak = own(await startKeycloak(publicUrl, clientSecret));
  const { url: databaseUrl, stop } = await startTemporaryPostgres();
  own({ close: stop });
  await migrateDatabase(databaseUrl);
  const shared = { DATABASE_URL: databaseUrl, ACTIONS_SECRET: actionsSecret };
  const actions = own(
    await startActions({
      ...shared,
      PUBLIC_URL: publicUrl,
      KEYCLOAK_URL: keycloak.url,
      KEYCLOAK_CLIENT_SECRET: clientSecret,
    }),
  );
  const engine = own(
    await createEngine({
      databaseUrl,
      metadata: await loadMetadata(METADATA_DIRECTORY),
      env: { ...shared, ACTIONS_URL: actions.internalUrl },
      adminSecret: randomToken(),
      authHook: { url: `${actions.internalUrl}/internal/auth`, mode: "POST" },
      allowedOrigins: [publicUrl],
      onError: logError,
    }),
  );

  const web = bundleRoutes(BUNDLE_DIRECTORY, contentSecurityPolicy([]));
  const app = Fastify().register(engine.routes).register(web);
  const toKeycloak = { "/realms/gatehouse/*": keycloak.url, "/resources/*": keycloak.url };
  app.register(proxy({ "/api/*": actions.url, ...toKeycloak }));
  own(await front.serve(app));
  Object.assign(process.env, {
    GATEHOUSE_TEST_URL: publicUrl,
    GATEHOUSE_TEST_DATABASE_URL: databaseUrl,
    GATEHOUSE_TEST_WELCOME: actions.stdout,
    GATEHOUSE_TEST_KEYCLOAK_URL: keycloak.url,
    GATEHOUSE_TEST_KEYCLOAK_SECRET: clientSecret,
  });
}

/** The Compose stack without containers: the embedded engine stands in for Hasura. */
export default async function setUpStack(): Promise<() => Promise<void>> {
  const parts: Part[] = [];
  const tearDown = async () => {
    for (const part of parts.toReversed()) await part.close().catch(logError);
  };
  try {
    await startStack((part) => {
      parts.push(part);
      return part;
    });
  } catch (error) {
    await tearDown();
    throw error;
  }
  return tearDown;
}
