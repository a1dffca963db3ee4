import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "vitest";
import { ROOT } from "../../../cli/paths.ts";
import type { CappedProcess } from "./capped-process.ts";
import { mutate } from "./mutate.ts";
import { Random } from "./random.ts";

export interface Target {
  name: string;
  /** Its name in the child, if that differs. */
  reader?: string;
  fixtures: (string | Buffer)[];
  /** The part of FUZZ_CASES that it gets, if each of its cases is slow. */
  share?: number;
}

function wholeNumber(setting: string, otherwise: number): number {
  const given = process.env[setting] || String(otherwise);
  if (!/^\d+$/.test(given)) throw new Error(`${setting} must be a whole number.`);
  return Number(given);
}

const SEED = wholeNumber("FAULT_SEED", 1);
const CASES = wholeNumber("FUZZ_CASES", 100);
const MOST_FAULTS = 3;
const SAVED_IN = path.join(ROOT, ".cache", "fuzz");

/** Each case has its own cap, and a long run has none. */
export const NO_TIMEOUT = 0;

async function save(name: string, input: Buffer): Promise<string> {
  const file = path.join(SAVED_IN, name.replaceAll(/\W+/g, "-"));
  await mkdir(SAVED_IN, { recursive: true });
  await writeFile(file, input);
  return file;
}

/** Fails unless every mutation of the fixtures is either read or clearly refused. */
export async function fuzz(child: CappedProcess, target: Target): Promise<void> {
  const { name, reader = name, share = 1 } = target;
  const fixtures = target.fixtures.map((fixture) => Buffer.from(fixture));
  // A fixture that is itself refused would make every case a shallow one.
  for (const input of fixtures) {
    const { kind, detail } = await child.run({ reader, input });
    expect(kind, `${detail}\n${input.toString("utf8", 0, 200)}`).toBe("read");
  }

  const faults: string[] = [];
  for (let number = 1; number <= CASES * share && faults.length < MOST_FAULTS; number++) {
    const caseName = `${name} seed ${SEED} case ${number}`;
    const random = new Random(caseName);
    const input = mutate(random.pick(fixtures), random);
    const { kind, detail } = await child.run({ reader, input });
    if (kind !== "fault") continue;
    faults.push(`FAULT_SEED=${SEED}, case ${number}: ${await save(caseName, input)}\n${detail}`);
  }
  if (faults.length > 0) expect.fail(faults.join("\n\n"));
}
