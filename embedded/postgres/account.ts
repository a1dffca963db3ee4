import { spawnSync } from "node:child_process";
import { lchown } from "node:fs/promises";
import { isRoot } from "./host/programs.ts";

/** Who Postgres runs as. Empty when that is the current user. */
export interface Account {
  uid?: number;
  gid?: number;
}

function lookUp(user: string): Account | undefined {
  const [uid, gid] = ["-u", "-g"].map((flag) => {
    const { stdout } = spawnSync("id", [flag, user], { encoding: "utf8" });
    return Number.parseInt(stdout, 10);
  });
  return uid && gid ? { uid, gid } : undefined;
}

/** Postgres refuses to run as root, so root hands it to an unprivileged account. */
export function postgresAccount(): Account {
  if (!isRoot) return {};
  const account = lookUp("postgres") ?? lookUp("nobody");
  if (!account) {
    throw new Error("Postgres cannot run as root. Run: useradd --system postgres");
  }
  return account;
}

export async function giveTo({ uid, gid }: Account, file: string): Promise<void> {
  if (uid !== undefined && gid !== undefined) await lchown(file, uid, gid);
}
