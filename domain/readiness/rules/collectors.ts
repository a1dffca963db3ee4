import { countOf, joined } from "#domain/common";
import { type CollectorChecks, freshOnly, isFresh } from "#domain/evidence";
import type { Case, Judgement, ReadinessRule } from "../rule.ts";
import { faultsOrPass, judgeFault, naming } from "./faults.ts";

/** A device that has gone quiet drops out of the tallies, and must not take its faults with it. */
function judgeSilence({ today }: Case, checks: CollectorChecks): Judgement[] {
  const quiet = checks.silent + (isFresh(checks, today) ? 0 : checks.reporting);
  if (quiet === 0) return [];
  const text = `${countOf(quiet, "device")} should be reporting, but ${quiet === 1 ? "is" : "are"} not.`;
  const step = { text: "Get the quiet devices reporting", place: checks.place };
  return [{ status: "unknown", text, step }];
}

interface Setting {
  tally: "firewall" | "malware";
  status: "fail" | "at-risk";
  /** Each is followed by a count of devices. */
  words: { bad: string; good: string; remedy: string };
}

function judgeSetting(given: Case, { tally, status, words }: Setting): Judgement[] {
  const { collectors } = given.evidence;
  const fresh = freshOnly(collectors, given.today);
  const faults = fresh
    .filter((checks) => checks[tally].bad > 0)
    .flatMap((checks) => {
      const { bad, examples } = checks[tally];
      const devices = countOf(bad, "device");
      const text = naming(`${words.bad} ${devices}`, bad, examples);
      return judgeFault(given, checks, { status, text, remedy: `${words.remedy} ${devices}` });
    });
  const sumOf = (field: "good" | "unknown"): number =>
    fresh.reduce((sum, checks) => sum + checks[tally][field], 0);
  const text = joined(
    " ",
    `${words.good} ${countOf(sumOf("good"), "device")}.`,
    sumOf("unknown") > 0 && `${countOf(sumOf("unknown"), "other")} could not tell.`,
  );
  const silences = collectors.flatMap((checks) => judgeSilence(given, checks));
  const cover = fresh.filter((checks) => checks[tally].good > 0);
  return [...faultsOrPass(faults, cover, text), ...silences];
}

export const devicesReporting: ReadinessRule = {
  id: "devices-reporting",
  control: "security-update-management",
  requirement: "Every device in scope is kept up to date.",
  basis: "technical",
  reads: ({ collectors }) => collectors,
  judge(given) {
    const { collectors } = given.evidence;
    const silences = collectors.flatMap((checks) => judgeSilence(given, checks));
    return faultsOrPass(silences, collectors, "Every device that should report is doing so.");
  },
};

export const deviceFirewalls: ReadinessRule = {
  id: "device-firewalls",
  control: "firewalls",
  requirement: "Every device sits behind a firewall, and has its own on untrusted networks.",
  basis: "technical",
  reads: ({ collectors }) => collectors,
  // Not a fail, since a device that never leaves the office may rely on the boundary.
  judge: (given) =>
    judgeSetting(given, {
      tally: "firewall",
      status: "at-risk",
      words: {
        bad: "The software firewall is off on",
        good: "The software firewall is running on",
        remedy: "Turn on the firewall of",
      },
    }),
};

export const deviceMalware: ReadinessRule = {
  id: "device-malware",
  control: "malware-protection",
  requirement: "Every device has anti-malware software that is on and updated, or an allow list.",
  basis: "technical",
  reads: ({ collectors }) => collectors,
  // A collector cannot see an allow list, which may be what protects the device.
  judge: (given) =>
    judgeSetting(given, {
      tally: "malware",
      status: given.declaration?.usesAllowList ? "at-risk" : "fail",
      words: {
        bad: "Anti-malware is off or out of date on",
        good: "Anti-malware is running and up to date on",
        remedy: "Turn on and update the anti-malware of",
      },
    }),
};
