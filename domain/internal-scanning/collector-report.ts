import { type Day, Refusal, isDay } from "#domain/common";
import { DEVICE_TEXT_LENGTH } from "./devices.ts";
import { FAMILIES, type Family } from "./systems.ts";

export const COLLECTOR_LIMITS = {
  bytes: 256 * 1024,
  updates: 2000,
  reportsEachMinute: 600,
} as const;

/** What each check can answer. A check that is left out is unknown. */
const ANSWERS = {
  firewall: ["on", "off", "unknown"],
  encryption: ["on", "off", "unknown"],
  malware: ["on", "outdated", "off", "unknown"],
  // "stale" is a list that may be missing some: it can open findings, but closes none.
  updates: ["current", "stale", "unknown"],
} as const;

export type Check = keyof typeof ANSWERS;

type Answers = { [Name in Check]: (typeof ANSWERS)[Name][number] };

/** What a device keeps of its latest report. */
export interface DeviceChecks extends Answers {
  pendingUpdates: number;
}

export interface PendingUpdate {
  name: string;
  version?: string;
  /** In the vendor's own word. */
  rating?: string;
  releasedOn?: Day;
}

export interface CollectorReport extends Answers {
  code: string;
  family: Family;
  machineId: string;
  hostname: string;
  os?: string;
  version?: string;
  build?: string;
  isServer: boolean;
  pending: PendingUpdate[];
}

type Lines = [name: string, value: string][];

function unreadable(problem: string): Refusal {
  return new Refusal(`The report was not read: ${problem}.`, "invalid-input");
}

function tidy(text = ""): string | undefined {
  const printable = text.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
  return [...printable].slice(0, DEVICE_TEXT_LENGTH).join("").trimEnd() || undefined;
}

function linesOf(text: string): Lines {
  return text.split("\n").flatMap((line, index): Lines => {
    if (line.trim() === "") return [];
    const at = line.indexOf("=");
    if (at < 1) throw unreadable(`line ${index + 1} is not name=value`);
    return [[line.slice(0, at).trim(), line.slice(at + 1)]];
  });
}

function optional(lines: Lines, name: string): string | undefined {
  const [first, second] = lines.filter(([key]) => key === name);
  if (second) throw unreadable(`"${name}" is given twice`);
  return tidy(first?.[1]);
}

function required(lines: Lines, name: string): string {
  const value = optional(lines, name);
  if (!value) throw unreadable(`"${name}" is missing`);
  return value;
}

function oneOf<Choice extends string>(
  name: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === value);
  if (!choice) throw unreadable(`"${name}" must be one of ${choices.join(", ")}`);
  return choice;
}

function answer<Name extends Check>(lines: Lines, name: Name): Answers[Name] {
  return oneOf(name, optional(lines, name) ?? "unknown", ANSWERS[name]) as Answers[Name];
}

function updateOf(line: string): PendingUpdate {
  const [name, version, rating, day] = line.split("|").map((part) => tidy(part));
  if (!name) throw unreadable("an update has no name");
  return { name, version, rating, releasedOn: day && isDay(day) ? day : undefined };
}

/** Reads lines of name=value. Names that it does not know are left for newer portals. */
export function readCollectorReport(text: string): CollectorReport {
  const lines = linesOf(text);
  oneOf("collector", required(lines, "collector"), ["1"]);
  // Without this, a report that was cut short would close the updates that it lost.
  if (lines.at(-1)?.[0] !== "end") throw unreadable('its last line is not "end=1"');
  const updates = lines.filter(([name]) => name === "update");
  if (updates.length > COLLECTOR_LIMITS.updates) {
    throw unreadable(`it lists more than ${COLLECTOR_LIMITS.updates} updates`);
  }
  return {
    code: required(lines, "code"),
    family: oneOf("family", required(lines, "family"), FAMILIES),
    machineId: required(lines, "machine_id").toLowerCase(),
    hostname: required(lines, "hostname"),
    os: optional(lines, "os"),
    version: optional(lines, "version"),
    build: optional(lines, "build"),
    isServer: optional(lines, "role") === "server",
    firewall: answer(lines, "firewall"),
    encryption: answer(lines, "encryption"),
    malware: answer(lines, "malware"),
    updates: answer(lines, "updates"),
    pending: updates.map(([, line]) => updateOf(line)),
  };
}

export function checksOf(report: CollectorReport): DeviceChecks {
  const { firewall, encryption, malware, updates, pending } = report;
  const names = new Set(pending.map(({ name }) => name));
  return { firewall, encryption, malware, updates, pendingUpdates: names.size };
}
