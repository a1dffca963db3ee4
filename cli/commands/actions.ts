import { createService, keycloakDirectory } from "#actions";
import { loadContent } from "#seeds";
import { logError, printResult } from "../output.ts";
import { createInternalApp, createPublicApp } from "../server/apps.ts";
import { firstAdminNotice } from "../server/first-admin.ts";
import { integrationsFrom } from "../server/integrations.ts";
import { runUntilStopped } from "../server/lifetime.ts";
import { listen } from "../server/listener.ts";
import { decideReach, reservePorts } from "../server/network.ts";
import { realmAt } from "../server/realm.ts";
import { actionsSettings, readSettings } from "../settings.ts";

export async function actions(): Promise<void> {
  const settings = readSettings(actionsSettings);
  const { HOST, DATABASE_URL, PUBLIC_URL, TRUSTED_PROXIES } = settings;
  const realm = realmAt(settings.OIDC_URL ?? PUBLIC_URL);
  const keycloakUrl = settings.KEYCLOAK_URL ?? realm.url;
  const identity = keycloakDirectory({
    url: keycloakUrl,
    realm: realm.realm,
    issuer: realm.issuer,
    clientSecret: settings.KEYCLOAK_CLIENT_SECRET,
  });

  await runUntilStopped(async (lifetime) => {
    const listener = lifetime.own(await listen(HOST, settings.PORT, "PORT"));
    const internal = lifetime.own(await listen(HOST, settings.INTERNAL_PORT, "INTERNAL_PORT"));
    const service = lifetime.own(
      createService({
        databaseUrl: DATABASE_URL,
        publicUrl: PUBLIC_URL,
        firmName: settings.FIRM_NAME,
        ...(await integrationsFrom(settings)),
        identity,
        actionsSecret: settings.ACTIONS_SECRET,
        oidc: {
          ...realm,
          scopes: settings.OIDC_SCOPES,
          jwksUrl: realmAt(keycloakUrl).jwksUrl,
        },
        onError: logError,
      }),
    );

    lifetime.announce("Loading content");
    await loadContent(service);
    await decideReach(service, settings);
    reservePorts(service, DATABASE_URL, [listener, internal]);
    await service.startJobs();

    lifetime.own(await internal.serve(createInternalApp(service)));
    const app = createPublicApp({ databaseUrl: DATABASE_URL, trustedProxies: TRUSTED_PROXIES });
    app.register(service.routes);
    lifetime.own(await listener.serve(app));
    const ready = `The actions service is ready at ${listener.url}, and for Hasura at ${internal.url}`;
    printResult([ready, ...(await firstAdminNotice(service))].join("\n"));
  });
}
