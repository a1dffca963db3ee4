import { randomInt, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describeProcess } from "./processes.ts";

export interface Lock {
  release(): Promise<void>;
}

const ATTEMPTS = 4;

function liveProcessOf(claim: string): number | undefined {
  const [pid, startedAt] = claim.split(".");
  const facts = describeProcess(Number(pid));
  return facts && facts.startedAt === startedAt ? Number(pid) : undefined;
}

async function findHolder(directory: string, ownClaim?: string): Promise<number | undefined> {
  for (const claim of await readdir(directory)) {
    if (claim === ownClaim) continue;
    const holder = liveProcessOf(claim);
    if (holder) return holder;
    await rm(path.join(directory, claim), { force: true });
  }
  return undefined;
}

export async function isLocked(directory: string): Promise<boolean> {
  return existsSync(directory) && (await findHolder(directory)) !== undefined;
}

/**
 * Takes a lock that ends with its process, however that ends, or names the process that has it.
 * Each contender files a claim before it looks for others, so two can never both win.
 */
export async function tryLock(directory: string): Promise<Lock | { heldBy: number }> {
  await mkdir(directory, { recursive: true });
  const claim = [process.pid, describeProcess(process.pid)?.startedAt, randomUUID()].join(".");
  const release = (): Promise<void> => rm(path.join(directory, claim), { force: true });

  for (let attempt = 1; ; attempt += 1) {
    await writeFile(path.join(directory, claim), "");
    const heldBy = await findHolder(directory, claim);
    if (!heldBy) return { release };
    await release();
    if (attempt === ATTEMPTS) return { heldBy };
    // Two that arrive together both step back; a random pause lets one of them through.
    await sleep(randomInt(10, 100));
  }
}

/** Runs `work` once no other process is running work under the same lock. */
export async function withLock<T>(directory: string, work: () => Promise<T>): Promise<T> {
  let lock = await tryLock(directory);
  while ("heldBy" in lock) lock = await tryLock(directory);
  try {
    return await work();
  } finally {
    await lock.release();
  }
}
