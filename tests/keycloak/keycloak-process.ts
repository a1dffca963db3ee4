import { cp } from "node:fs/promises";
import path from "node:path";
import { composedKeycloak } from "../../cli/keycloak-distribution.ts";
import { ROOT } from "../../cli/paths.ts";
import { listen } from "../../cli/server/listener.ts";
import { launch, untilPrinted } from "../support/product-process.ts";

/** What Compose sets that does not depend on its network or its secrets. */
const AS_DEPLOYED = ["KC_HOSTNAME_BACKCHANNEL_DYNAMIC", "KC_HTTP_ENABLED", "KC_PROXY_HEADERS"];

/** Starts Keycloak on loopback with the realm and theme in deploy/, and an empty database. */
export async function startKeycloak(publicUrl: string, clientSecret: string) {
  const home = process.env.GATEHOUSE_TEST_KEYCLOAK_HOME;
  if (!home) throw new Error("Run these tests with: npm run test:keycloak");
  const install = (from: string, to: string) =>
    cp(path.join(ROOT, "deploy", from), path.join(home, to), { recursive: true });
  await install("gatehouse-realm.json", "data/import/gatehouse-realm.json");
  await install("keycloak-theme", "themes/gatehouse");

  // Keycloak cannot be asked for any free port, so one is taken and given back.
  const free = await listen("127.0.0.1", 0, "a free port");
  await free.close();
  const { environment } = await composedKeycloak();
  const keycloak = launch([path.join(home, "bin/kc.sh"), "start", "--import-realm"], {
    ...Object.fromEntries(AS_DEPLOYED.map((name) => [name, environment[name]])),
    KC_DB: "dev-mem",
    // The default opens a port on which to look for other servers.
    KC_CACHE: "local",
    KC_HTTP_HOST: "127.0.0.1",
    KC_HTTP_PORT: String(free.port),
    KC_HOSTNAME: publicUrl,
    // The quicker compiler suits a server that lives for a minute or two.
    JAVA_OPTS_APPEND: "-XX:TieredStopAtLevel=1",
    PUBLIC_URL: publicUrl,
    FIRM_NAME: "Gatehouse",
    KEYCLOAK_CLIENT_SECRET: clientSecret,
  });
  process.once("exit", () => keycloak.child.kill());
  await untilPrinted(keycloak, "Listening on");
  return {
    url: free.url,
    async close() {
      keycloak.child.kill();
      await keycloak.finished;
    },
  };
}
