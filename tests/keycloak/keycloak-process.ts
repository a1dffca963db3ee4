import { execFileSync } from "node:child_process";
import { cp } from "node:fs/promises";
import path from "node:path";
import { composedKeycloak } from "../../cli/keycloak-distribution.ts";
import { ROOT } from "../../cli/paths.ts";
import { LOOPBACK } from "../services/server-process.ts";
import { launch, untilPrinted } from "../support/product-process.ts";

export interface KeycloakPlan {
  publicUrl: string;
  clientSecret: string;
  ports: Record<"keycloak" | "management", number>;
}

/** What Compose sets that does not depend on its network or its secrets. */
async function deployedSettings(): Promise<Record<string, string>> {
  const { environment } = await composedKeycloak();
  const isFixed = ([name, value]: string[]) => !name?.startsWith("KC_DB") && !value?.includes("$");
  return Object.fromEntries(Object.entries(environment).filter(isFixed));
}

/** Starts Keycloak on loopback with the realm and theme in deploy/, and an empty database. */
export async function startKeycloak({ publicUrl, clientSecret, ports }: KeycloakPlan) {
  const home = process.env.GATEHOUSE_TEST_KEYCLOAK_HOME;
  if (!home) throw new Error("Run these tests with: npm run test:keycloak");
  const install = (from: string, to: string) =>
    cp(path.join(ROOT, "deploy", from), path.join(home, to), { recursive: true });
  await install("gatehouse-realm.json", "data/import/gatehouse-realm.json");
  await install("keycloak-theme", "themes/gatehouse");

  const settings = {
    ...(await deployedSettings()),
    KC_DB: "dev-mem",
    // The default opens a port on which to look for other servers.
    KC_CACHE: "local",
    KC_HTTP_HOST: LOOPBACK,
    KC_HTTP_PORT: String(ports.keycloak),
    KC_HTTP_MANAGEMENT_PORT: String(ports.management),
    KC_HOSTNAME: publicUrl,
    KC_BOOTSTRAP_ADMIN_PASSWORD: clientSecret,
    // The quicker compiler suits a server that lives for a minute or two.
    JAVA_OPTS_APPEND: "-XX:TieredStopAtLevel=1",
    PUBLIC_URL: publicUrl,
    FIRM_NAME: "Gatehouse",
    KEYCLOAK_CLIENT_SECRET: clientSecret,
  };
  const keycloak = launch([path.join(home, "bin/kc.sh"), "start", "--import-realm"], settings);
  process.once("exit", () => keycloak.child.kill());
  await untilPrinted(keycloak, "Listening on");
  // Compose's own health check, which throws unless it passes.
  execFileSync(path.join(ROOT, "deploy/keycloak-is-ready"), {
    env: { ...process.env, ...settings },
  });
  return {
    async close() {
      keycloak.child.kill();
      await keycloak.finished;
    },
  };
}
