import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { findOnPath } from "#embedded/postgres";
import { printProgress } from "./output.ts";
import { CACHE_DIRECTORY } from "./paths.ts";

/** Pinned, because the tests turn off what these versions would send out, flag by flag. */
const SERVERS = {
  CADDY: { program: "caddy", condaPackage: "caddy=2.11.2" },
  MAILPIT: { program: "mailpit", condaPackage: "mailpit=1.30" },
  WEED: { program: "weed", condaPackage: "seaweedfs=4.18" },
  VAULT: { program: "vault", condaPackage: "vault=2.0" },
};
const PREFIX = path.join(CACHE_DIRECTORY, "services");

type Server = keyof typeof SERVERS;

function fileOf(server: Server): string {
  return path.join(PREFIX, "bin", SERVERS[server].program);
}

function install(servers: Server[]): void {
  const packages = servers.map((server) => SERVERS[server].condaPackage);
  const names = packages.join(", ");
  if (!findOnPath("micromamba")) {
    throw new Error(`Install micromamba, which gets ${names} from conda-forge.`);
  }
  printProgress(`Installing ${names}`);
  const verb = existsSync(path.join(PREFIX, "conda-meta")) ? "install" : "create";
  const channel = ["--override-channels", "-c", "conda-forge"];
  spawnSync("micromamba", [verb, "-qy", "-p", PREFIX, ...channel, ...packages], {
    stdio: ["ignore", 2, 2],
  });
  if (!servers.map(fileOf).every(existsSync)) {
    throw new Error(`Could not install ${names} from conda-forge.`);
  }
}

/** The environment variables in which tests find these servers' programs. */
export function findOrInstallServers(...servers: Server[]): NodeJS.ProcessEnv {
  const missing = servers.filter((server) => !existsSync(fileOf(server)));
  if (missing.length > 0) install(missing);
  return Object.fromEntries(servers.map((server) => [server, fileOf(server)]));
}
