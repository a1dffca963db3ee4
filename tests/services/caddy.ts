import { execFileSync } from "node:child_process";
import path from "node:path";
import { BUNDLE_DIRECTORY, ROOT } from "../../cli/paths.ts";
import { LOOPBACK, type ServerProcess, freePorts, startServer } from "./server-process.ts";

const CONFIG = ["--config", path.join(ROOT, "deploy/Caddyfile")];

export interface Proxied {
  folder: string;
  publicUrl: string;
  services: Record<"hasura" | "actions" | "keycloak", string>;
  /** More of the settings that Compose passes. */
  settings?: Record<string, string>;
}

interface Adapted {
  admin: { disabled: boolean };
  apps: { http: { servers: Record<string, { listen: string[] }> } };
}

/** Read before it runs, so that no change to the Caddyfile can open a port to the network. */
function requireConfined(env: Record<string, string>): void {
  const text = execFileSync(process.env.CADDY ?? "", ["adapt", ...CONFIG], { env, stdio: "pipe" });
  const { admin, apps }: Adapted = JSON.parse(text.toString());
  const addresses = Object.values(apps.http.servers).flatMap(({ listen }) => listen);
  if (!admin.disabled || !addresses.every((each) => each.startsWith(`${LOOPBACK}:`))) {
    throw new Error(`Caddy would open its admin API, or one of ${addresses.join(", ")}.`);
  }
}

/** The real Caddy with the real Caddyfile. No certificate authority is asked about localhost. */
export async function startCaddy(
  proxied: Proxied,
): Promise<ServerProcess & { redirectingUrl: string }> {
  const { folder, publicUrl, services } = proxied;
  const ports = await freePorts("http", "health");
  const env = {
    HOME: folder,
    PUBLIC_URL: publicUrl,
    CERTIFICATE_FOLDER: folder,
    BIND_ADDRESS: LOOPBACK,
    HTTP_PORT: String(ports.http),
    HEALTH_PORT: String(ports.health),
    WEB_ROOT: BUNDLE_DIRECTORY,
    HASURA_ADDRESS: `${LOOPBACK}:${new URL(services.hasura).port}`,
    ACTIONS_ADDRESS: `${LOOPBACK}:${new URL(services.actions).port}`,
    KEYCLOAK_ADDRESS: `${LOOPBACK}:${new URL(services.keycloak).port}`,
    ...proxied.settings,
  };
  requireConfined(env);
  async function probe() {
    const { ok } = await fetch(`http://${LOOPBACK}:${ports.health}/`);
    if (!ok) throw new Error("Caddy is not healthy.");
  }
  const args = ["run", ...CONFIG];
  const server = await startServer({ program: "CADDY", args, env, folder, probe });
  return { ...server, redirectingUrl: `http://localhost:${ports.http}` };
}
