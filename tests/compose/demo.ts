// Adds the demo beside Keycloak, and serves its practice site. It takes a worker's settings.
// `gatehouse actions` has no --demo, so that no real stack can get the public password.
import Fastify from "fastify";
import { createService } from "#actions";
import { PracticeSite, hasDemo, hasUsers, loadContent, seedDemo } from "#seeds";
import { logError, printResult } from "../../cli/output.ts";
import { integrationsFrom } from "../../cli/server/integrations.ts";
import { keycloakFrom } from "../../cli/server/keycloak.ts";
import { runUntilStopped } from "../../cli/server/lifetime.ts";
import { listen } from "../../cli/server/listener.ts";
import { isLoopback, readSettings, workerSettings } from "../../cli/settings.ts";

const settings = readSettings(workerSettings);
if (!isLoopback(new URL(settings.PUBLIC_URL).hostname)) {
  throw new Error("The demo's password is public, so PUBLIC_URL must be on loopback.");
}

await runUntilStopped(async (lifetime) => {
  const listener = lifetime.own(await listen("127.0.0.1", settings.PORT, "PORT"));
  const service = lifetime.own(
    createService({
      databaseUrl: settings.DATABASE_URL,
      publicUrl: settings.PUBLIC_URL,
      firmName: settings.FIRM_NAME,
      ...(await integrationsFrom(settings)),
      ...keycloakFrom(settings),
      actionsSecret: "It serves no actions.",
      onError: logError,
    }),
  );
  if ((await hasUsers(service)) && !(await hasDemo(service))) {
    throw new Error("The database has users of its own, so the demo was not added.");
  }
  await loadContent(service);
  await seedDemo(service);
  const practiceUrl = await lifetime.own(new PracticeSite()).open(service);
  lifetime.own(await listener.serve(Fastify().get("/healthz", () => "OK\n")));
  printResult(`The demo's practice site is ready at ${practiceUrl}`);
}, settings.SHUTDOWN_SECONDS);
