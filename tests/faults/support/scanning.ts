import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { onTestFinished } from "vitest";
import { readyProject } from "../../support/portal-scans.ts";
import { TestHost } from "../../support/scan-servers.ts";
import { createStaff, createTenant } from "../../support/tenants.ts";

/** Puts a stand-in for nmap in a folder, and gives a PATH that finds it first. */
export function pathWithFakeNmap(folder: string): string {
  const fake = path.join(import.meta.dirname, "fake-nmap.mjs");
  const script = `#!/bin/sh\nexec "${process.execPath}" "${fake}" "${folder}" "$@"\n`;
  mkdirSync(folder);
  writeFileSync(path.join(folder, "nmap"), script, { mode: 0o755 });
  // It must be there for a scan to start, though no target here speaks TLS.
  writeFileSync(path.join(folder, "testssl"), "#!/bin/sh\nexit 255\n", { mode: 0o755 });
  return folder + path.delimiter + process.env.PATH;
}

/** A project whose one target is a loopback server of the test's own, which greets as SSH does. */
export async function projectToScan() {
  const host = new TestHost();
  onTestFinished(() => host.close());
  await host.allow(createServer((socket) => socket.on("error", () => {}).end("SSH-2.0-Test\r\n")));
  const tenant = await createTenant();
  const { projectId } = await readyProject(tenant, host.address);
  // A customer may start only one scan a month.
  return { projectId, user: await createStaff("platform-admin"), address: host.address };
}
