import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, rmdirSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { isDiskFull } from "#actions/common";

const MEGABYTE = 1024 * 1024;

/** Gives the reason if it could not. */
function mount(folder: string, megabytes: number): string | undefined {
  const args = ["-t", "tmpfs", "-o", `size=${megabytes}m,mode=0700`, "tmpfs", folder];
  const { status, stderr, error } = spawnSync("mount", args, { encoding: "utf8" });
  return status === 0 ? undefined : (error?.message ?? stderr.split("\n")[0]);
}

export function whyNoSmallDisks(): string | undefined {
  const folder = mkdtempSync(path.join(os.tmpdir(), "gatehouse-disk-"));
  const refusal = mount(folder, 1);
  if (!refusal) spawnSync("umount", [folder]);
  rmdirSync(folder);
  return refusal && `A full disk needs Linux, and the right to mount a tmpfs (${refusal})`;
}

export interface SmallDisk {
  /** Takes all but `spareBytes` of it, until `free` or the end of the test. */
  fill(spareBytes?: number): void;
  free(): void;
  unmount(): Promise<void>;
}

export function mountSmallDisk(folder: string, megabytes: number): SmallDisk {
  mkdirSync(folder, { recursive: true });
  const refusal = mount(folder, megabytes);
  if (refusal) throw new Error(refusal);
  // Its input closes however this process ends, so nothing stays mounted.
  const unmounter = spawn("/bin/sh", ["-c", 'read -r _; umount -l "$0"', folder], {
    stdio: ["pipe", "ignore", "inherit"],
    detached: true,
  });
  const ballast = path.join(folder, "ballast");
  const spare = path.join(folder, "spare");
  const free = () => rmSync(ballast, { force: true });
  return {
    fill(spareBytes = 0) {
      onTestFinished(free);
      writeFileSync(spare, Buffer.alloc(spareBytes));
      try {
        writeFileSync(ballast, Buffer.alloc(megabytes * MEGABYTE + 1), { flag: "a" });
      } catch (error) {
        if (!isDiskFull(error)) throw error;
      }
      rmSync(spare);
    },
    free,
    async unmount() {
      unmounter.stdin.end();
      await once(unmounter, "exit");
    },
  };
}
