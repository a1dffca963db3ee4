import { mkdtemp, rm, statfs } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { isDiskFull } from "#actions/common";
import { ScannerFault } from "./scanner-fault.ts";

const LEAST_FREE_BYTES = 64 * 1024;

async function hasNoRoom(): Promise<boolean> {
  const disk = await statfs(os.tmpdir()).catch(() => undefined);
  return disk !== undefined && disk.bavail * disk.bsize < LEAST_FREE_BYTES;
}

/** A scanner that cannot write fails in its own words or leaves half a report, so the disk is asked. */
async function blameFullDisk(error: unknown): Promise<never> {
  if (!isDiskFull(error) && !(await hasNoRoom())) throw error;
  throw new ScannerFault(
    `A scanner could not write to ${os.tmpdir()}, which is full.`,
    "The scanning server's temporary folder is full",
  );
}

export async function inTemporaryFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-scan-")).catch(blameFullDisk);
  try {
    return await work(folder).catch(blameFullDisk);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
