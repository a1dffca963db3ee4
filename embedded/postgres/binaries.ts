import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { postgresAccount } from "./account.ts";
import { type Installation, findOrInstall, isRoot, pathDirectories } from "./host/programs.ts";

const OLDEST_SUPPORTED = 15;
const PREFERRED = 17;

/** Debian, Red Hat and Homebrew keep each version's programs off the PATH. */
const VERSIONED_HOMES = [
  { parent: "/usr/lib/postgresql", prefix: "" },
  { parent: "/usr", prefix: "pgsql-" },
  { parent: "/opt/homebrew/opt", prefix: "postgresql" },
  { parent: "/usr/local/opt", prefix: "postgresql" },
  { parent: "/home/linuxbrew/.linuxbrew/opt", prefix: "postgresql" },
];

// Root's home is closed to the account that Postgres runs as.
const CONDA_PREFIX = isRoot
  ? "/var/cache/gatehouse/postgres"
  : path.join(os.homedir(), ".cache/gatehouse/postgres");

function candidateDirectories(): string[] {
  const versioned = VERSIONED_HOMES.filter(({ parent }) => existsSync(parent)).flatMap(
    ({ parent, prefix }) =>
      readdirSync(parent)
        .filter((name) => name.startsWith(prefix))
        .map((name) => path.join(parent, name, "bin"))
        .reverse(),
  );
  return [...pathDirectories(), ...versioned, path.join(CONDA_PREFIX, "bin")];
}

/** Undefined unless the account that will run the server can run it from there. */
function majorVersionIn(directory: string): number | undefined {
  if (!existsSync(path.join(directory, "initdb"))) return undefined;
  const { status, stdout } = spawnSync(path.join(directory, "postgres"), ["--version"], {
    ...postgresAccount(),
    cwd: "/",
    encoding: "utf8",
  });
  return status === 0 ? Number(/\d+/.exec(stdout)?.[0]) : undefined;
}

export function postgresInstallation(requiredVersion?: number): Installation<string> {
  const isSuitable = (directory: string): boolean => {
    const version = majorVersionIn(directory) ?? 0;
    return requiredVersion ? version === requiredVersion : version >= OLDEST_SUPPORTED;
  };
  const version = requiredVersion ?? PREFERRED;
  return {
    name: `Postgres ${requiredVersion ?? `${OLDEST_SUPPORTED} or later`}`,
    find: () => candidateDirectories().find(isSuitable),
    aptPackage: requiredVersion ? `postgresql-${requiredVersion}` : "postgresql",
    brewArguments: [`postgresql@${version}`],
    conda: {
      spec: requiredVersion ? `postgresql=${requiredVersion}` : `postgresql>=${OLDEST_SUPPORTED}`,
      prefix: CONDA_PREFIX,
    },
    otherwise: "Put its programs on the PATH, or set DATABASE_URL.",
  };
}

/** The folder of Postgres's programs. Existing data can be read only by the version that made it. */
export function findOrInstallPostgres(requiredVersion?: number): Promise<string> {
  return findOrInstall(postgresInstallation(requiredVersion));
}
