import { SEVERITIES, type Severity } from "#domain/findings";

const BY_NAME = new Map<string, Severity>([
  ...SEVERITIES.map((severity) => [severity, severity] as const),
  ["info", "informational"],
  ["information", "informational"],
  ["none", "informational"],
]);

const BY_LEVEL = new Map(SEVERITIES.map((severity, index) => [String(4 - index), severity]));

export function severityNamed(name: string | undefined): Severity | undefined {
  return BY_NAME.get(name?.trim().toLowerCase() ?? "");
}

/** The scale that Nessus, ZAP and Wapiti share: from 0, informational, to 4, critical. */
export function severityAtLevel(level: string | undefined): Severity | undefined {
  return BY_LEVEL.get(level?.trim() ?? "");
}
