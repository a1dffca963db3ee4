import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";

export type Command = [program: string, ...args: string[]];

export interface Installation<T> {
  name: string;
  find: () => T | undefined;
  aptPackage: string;
  brewArguments: string[];
  conda?: { spec: string; prefix: string };
  /** What to say when the machine has no package manager to suggest. */
  otherwise: string;
}

export const isRoot = process.getuid?.() === 0;

export function pathDirectories(): string[] {
  return (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
}

export function findOnPath(program: string): string | undefined {
  return pathDirectories()
    .map((directory) => path.join(directory, program))
    .find((file) => existsSync(file));
}

function aptCommands(aptPackage: string): Command[] | undefined {
  if (!findOnPath("apt-get")) return undefined;
  const apt: Command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  const commands: Command[] = [
    [...apt, "update"],
    [...apt, "install", "-y", "--no-install-recommends", aptPackage],
  ];
  if (isRoot) return commands;
  const hasSudoWithoutPassword = spawnSync("sudo", ["-n", "true"]).status === 0;
  return hasSudoWithoutPassword ? commands.map((command) => ["sudo", "-n", ...command]) : undefined;
}

function installers({ aptPackage, brewArguments, conda }: Installation<unknown>): Command[][] {
  const available: Command[][] = [];
  const apt = aptCommands(aptPackage);
  if (apt) available.push(apt);
  if (findOnPath("brew") && !isRoot) available.push([["brew", "install", ...brewArguments]]);
  if (conda && findOnPath("micromamba")) {
    const channel = ["--override-channels", "-c", "conda-forge"];
    available.push([["micromamba", "create", "-qy", "-p", conda.prefix, ...channel, conda.spec]]);
  }
  return available;
}

export function adviceOn({ aptPackage, brewArguments, otherwise }: Installation<unknown>): string {
  if (findOnPath("apt-get")) return `Run: sudo apt-get install ${aptPackage}`;
  if (findOnPath("brew")) return `Run: brew install ${brewArguments.join(" ")}`;
  return otherwise;
}

/** Finds a program, or installs it with the first of the machine's package managers that can. */
export async function findOrInstall<T>(installation: Installation<T>): Promise<T> {
  const present = installation.find();
  if (present) return present;

  for (const commands of installers(installation)) {
    for (const [program, ...args] of commands) {
      process.stderr.write(`Installing ${installation.name}: ${program} ${args.join(" ")}\n`);
      await once(spawn(program, args, { stdio: ["ignore", 2, 2] }), "close");
    }
    const installed = installation.find();
    if (installed) return installed;
  }
  throw new Error(`Could not find or install ${installation.name}. ${adviceOn(installation)}`);
}
