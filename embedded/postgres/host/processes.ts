import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

export interface ProcessFacts {
  /** Tells a process apart from a later one that was given the same id. */
  startedAt: string;
  commandLine: string;
}

export const hasProcFilesystem = existsSync("/proc/self/stat");

const START_TIME_AFTER_NAME = 19;

function readFromProc(pid: number): ProcessFacts | undefined {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (fields[0] === "Z") return undefined;
  return {
    startedAt: fields[START_TIME_AFTER_NAME] ?? "",
    commandLine: readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " "),
  };
}

function readFromPs(pid: number): ProcessFacts | undefined {
  const column = (name: string): string =>
    execFileSync("ps", ["-ww", "-o", `${name}=`, "-p", String(pid)], {
      encoding: "utf8",
      env: { PATH: process.env.PATH, TZ: "UTC" },
    }).trim();
  if (column("state").startsWith("Z")) return undefined;
  return { startedAt: column("lstart").replace(/\W/g, ""), commandLine: column("command") };
}

/** Undefined once the process has ended, even if its parent has not yet collected it. */
export function describeProcess(pid: number): ProcessFacts | undefined {
  try {
    return hasProcFilesystem ? readFromProc(pid) : readFromPs(pid);
  } catch {
    return undefined;
  }
}
