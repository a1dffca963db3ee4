import { startOf } from "#domain/common";

export const DEVICE_TYPES = ["Desktop", "Mobile", "Server"] as const;
export type DeviceType = (typeof DEVICE_TYPES)[number];

export const OS_FAMILIES = [
  "Windows",
  "Windows Server",
  "macOS",
  "iOS",
  "iPadOS",
  "Android",
  "ChromeOS",
  "Linux",
  "Other",
] as const;
export type OsFamily = (typeof OS_FAMILIES)[number];

/** An operating system in one spelling, as it is stored. */
export interface System {
  os: OsFamily;
  /** For Linux, the distribution. For Other, the system as it was typed. */
  edition: string | null;
  /** For Windows, with the feature release, as in "11 25H2". */
  version: string | null;
  build: string | null;
}

/** A system as it comes back from a table. */
export interface StoredSystem {
  os: string;
  edition?: string | null;
  version?: string | null;
  build?: string | null;
}

/** The longest name, system name, operating system, version or build. */
export const DEVICE_TEXT_LENGTH = 200;

/** The start of a text, never ending in half a character. Null if there is none. */
export function startOfText(
  text: string | null | undefined,
  length = DEVICE_TEXT_LENGTH,
): string | null {
  return startOf(text?.trim() ?? "", length).trim() || null;
}
