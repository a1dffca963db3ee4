import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { parse } from "yaml";
import { findOnPath } from "#embedded/postgres";
import { printProgress } from "./output.ts";
import { CACHE_DIRECTORY, ROOT } from "./paths.ts";

const execute = promisify(execFile);

interface ComposedKeycloak {
  image: string;
  environment: Record<string, string>;
}

/** Keycloak as docker-compose.yml has it, so that the tests try what is deployed. */
export async function composedKeycloak(): Promise<ComposedKeycloak> {
  const text = await readFile(path.join(ROOT, "docker-compose.yml"), "utf8");
  return (parse(text) as { services: { keycloak: ComposedKeycloak } }).services.keycloak;
}

async function download(version: string, folder: string): Promise<string> {
  if (!findOnPath("mvn")) {
    throw new Error("This needs Maven, and Java 17 or 21. On Debian: sudo apt-get install maven");
  }
  const artifact = `org.keycloak:keycloak-quarkus-dist:${version}:tar.gz`;
  printProgress(`Fetching ${artifact}`);
  const args = [
    "-B",
    "-q",
    "dependency:copy",
    `-Dartifact=${artifact}`,
    `-DoutputDirectory=${folder}`,
  ];
  await execute("mvn", args, { cwd: folder }).catch((error: Error & { stdout: string }) => {
    printProgress(error.stdout);
    throw new Error(`Maven could not fetch ${artifact}.`, { cause: error });
  });
  return path.join(folder, `keycloak-quarkus-dist-${version}.tar.gz`);
}

/** The folder of an unpacked Keycloak. It is kept, so that only the first run waits for it. */
export async function fetchKeycloak(): Promise<string> {
  const version = (await composedKeycloak()).image.split(":").at(-1) ?? "";
  const name = `keycloak-${version}`;
  const home = path.join(CACHE_DIRECTORY, name);
  if (existsSync(home)) return home;

  // Unpacked to one side, so that an interrupted run leaves nothing that looks whole.
  const staging = `${home}.partial`;
  await rm(staging, { recursive: true, force: true });
  await mkdir(staging, { recursive: true });
  await execute("tar", ["-xzf", await download(version, staging)], { cwd: staging });
  await rename(path.join(staging, name), home);
  await rm(staging, { recursive: true });
  return home;
}
