import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { type Finished, GATEHOUSE, launch } from "../support/product-process.ts";

export function gatehouse(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Finished> {
  const { child, finished } = launch([...GATEHOUSE, ...args], env);
  onTestFinished(() => void child.kill());
  return finished;
}

export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-cli-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export function expectOneLineFailure({ code, stdout, stderr }: Finished, text: string): void {
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(text)]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
}
