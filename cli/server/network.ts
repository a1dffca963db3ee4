import type { Core } from "#actions";
import { hasDemo } from "#seeds";
import type { StartSettings } from "../settings.ts";
import type { Listener } from "./listener.ts";

/** A service starts closed. It stays so with a demo database, whose password is public. */
export async function decideReach(
  service: Core,
  { SCAN_ALLOWED_ONLY }: Pick<StartSettings, "SCAN_ALLOWED_ONLY">,
): Promise<void> {
  const isDemo = await hasDemo(service);
  service.runtime.scansInternet = !SCAN_ALLOWED_ONLY && !isDemo;
  service.runtime.sendsBeyondLoopback = !isDemo;
}

const POSTGRES_PORT = 5432;

/** Keeps webhooks off the portal's own listeners and database, whatever the operator allows. */
export function reservePorts(service: Core, databaseUrl: string, listeners: Listener[]): void {
  const databasePort = URL.canParse(databaseUrl) ? Number(new URL(databaseUrl).port) : 0;
  const ports = listeners.map(({ url }) => Number(new URL(url).port) || 80);
  service.runtime.ownPorts = [...ports, databasePort || POSTGRES_PORT];
}
