import { createHash } from "node:crypto";

export function wholeSetting(name: string, usual: number): number {
  const value = Number(process.env[name] || usual);
  if (!Number.isInteger(value) || value < 1) throw new Error(`${name} must be 1 or more.`);
  return value;
}

export const SEED = wholeSetting("FAULT_SEED", 1);

/** A number below `limit`, the same for the same seed and label. */
export function seeded(label: string, limit: number): number {
  return createHash("sha256").update(`${SEED} ${label}`).digest().readUInt32BE() % limit;
}
