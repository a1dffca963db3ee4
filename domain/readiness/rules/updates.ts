import { countOf, daysBetween, formatCount, formatDate, joined, listOf } from "#domain/common";
import {
  EVIDENCE_LABELS,
  type FixGroup,
  comingFixes,
  knownDevices,
  overdueFixes,
  totalOf,
  unlistedUpdates,
  updateCover,
} from "#domain/evidence";
import { DAYS_TO_FIX } from "#domain/findings";
import type { Case, Judgement, ReadinessRule } from "../rule.ts";
import { faultsOrPass, judgeFault, naming } from "./faults.ts";

/** As for a finding's "This week" priority. */
export const DUE_SOON_DAYS = 7;

const CONTROL = "security-update-management";

function fixes(count: number): string {
  return countOf(count, "fix", "fixes");
}

function sourceOf({ kind }: FixGroup): string {
  return EVIDENCE_LABELS[kind].toLowerCase();
}

/** One project's groups differ only in their kind of software, which readiness does not need. */
function merged(groups: FixGroup[]): FixGroup[] {
  const keyOf = ({ place, kind, on, vendorFixes }: FixGroup): string =>
    [place.project.id, kind, on, vendorFixes > 0, JSON.stringify(place.filter)].join();
  const piles = new Map<string, FixGroup>();
  for (const group of groups) {
    const earlier = piles.get(keyOf(group));
    const pile = earlier && {
      ...earlier,
      count: totalOf([earlier, group]),
      accepted: earlier.accepted + group.accepted,
      dueOn: group.dueOn < earlier.dueOn ? group.dueOn : earlier.dueOn,
    };
    piles.set(keyOf(group), pile ?? group);
  }
  return [...piles.values()];
}

function judgeOverdue(given: Case, group: FixGroup): Judgement[] {
  const { count, examples, dueOn, accepted, vendorFixes, kind } = group;
  // The bespoke parts of an application are outside the scheme, and have no vendor.
  const mayBeBespoke = vendorFixes === 0 && (kind === "web" || kind === "pen-test");
  const lead = `${fixes(count)} ${count === 1 ? "has" : "have"} been overdue`;
  const since = count === 1 ? "since" : "from as early as";
  const text = joined(
    " ",
    naming(`${lead} ${since} ${formatDate(dueOn)}`, count, examples),
    accepted > 0 && `Accepting the risk of ${formatCount(accepted)} excuses nothing.`,
    mayBeBespoke && "If the fault is in bespoke code, the scheme leaves it out.",
  );
  const what = countOf(count, "overdue finding");
  const remedy = `Fix ${what} from the ${sourceOf(group)}`;
  return judgeFault(given, group, { status: mayBeBespoke ? "at-risk" : "fail", text, remedy });
}

function judgeDueSoon(given: Case, group: FixGroup): Judgement[] {
  const { count, examples, dueOn } = group;
  const due = formatDate(dueOn);
  const lead = count === 1 ? `1 fix is due by ${due}` : `${fixes(count)} fall due from ${due}`;
  const remedy = `Fix ${countOf(count, "finding")} from the ${sourceOf(group)} by ${due}`;
  const text = naming(lead, count, examples);
  return judgeFault(given, group, { status: "at-risk", text, remedy });
}

function noCover({ evidence }: Case): Judgement {
  const scanning = evidence.scans.find(({ kind }) => kind !== "web")?.place.project;
  return {
    status: "unknown",
    text:
      `Nothing has looked for missing updates in the last ${DAYS_TO_FIX} days. ` +
      "Answers alone cannot show that they are being installed.",
    step: {
      text: "Import a vulnerability scan, or have devices report",
      place: scanning ? { project: scanning, page: "" } : { service: "scanning" },
    },
  };
}

function judgeUnlisted({ evidence, today }: Case): Judgement[] {
  return unlistedUpdates(evidence, today).map(({ updates: { unknown }, place }) => ({
    status: "unknown",
    text: `${countOf(unknown, "device")} could not give a whole list of waiting updates.`,
    step: { text: "Have those devices check for updates, and report again", place },
  }));
}

/** A scanner reports the end of ordinary support, whether or not a device is enrolled for more. */
function hasExtendedUpdates({ declaration, evidence, today }: Case): boolean {
  const declared = declaration && declaration.staleOn > today ? declaration.devices : [];
  const groups = [...declared, ...knownDevices(evidence, today)];
  return groups.some(({ support }) => support.status === "extended");
}

export const fixesInTime: ReadinessRule = {
  id: "fixes-in-time",
  control: CONTROL,
  requirement: `A critical, high or unrated fix goes on within ${DAYS_TO_FIX} days of its release.`,
  basis: "technical",
  reads: ({ scans, fixes: groups }) => [...scans, ...groups],
  judge(given) {
    const { evidence, today } = given;
    const soon = comingFixes(evidence, today).filter(
      ({ dueOn }) => daysBetween(today, dueOn) < DUE_SOON_DAYS,
    );
    const faults = [
      ...merged(overdueFixes(evidence, today)).flatMap((group) => judgeOverdue(given, group)),
      ...merged(soon).flatMap((group) => judgeDueSoon(given, group)),
      ...judgeUnlisted(given),
    ];
    const cover = updateCover(evidence, today);
    if (cover.length === 0 && faults.length === 0) return [noCover(given)];
    const kinds = new Set(cover.map(({ kind }) => EVIDENCE_LABELS[kind].toLowerCase()));
    return faultsOrPass(faults, cover, `No fix is overdue in the ${listOf([...kinds])}.`);
  },
};

export const supportedSoftware: ReadinessRule = {
  id: "supported-software",
  control: CONTROL,
  requirement: "All software, including firmware and extensions, is supported by its vendor.",
  basis: "technical",
  reads: ({ unsupportedSoftware }) => unsupportedSoftware,
  judge(given) {
    const { evidence, today } = given;
    const faults = evidence.unsupportedSoftware.flatMap((group) => {
      const { count, examples } = group;
      const text = naming(
        `Unsupported software is in ${countOf(count, "finding")}`,
        count,
        examples,
      );
      const remedy = "Upgrade or remove the unsupported software";
      if (group.software === "operating-system" && hasExtendedUpdates(given)) {
        const doubt = `${text} It passes only on the devices that get extended updates.`;
        return judgeFault(given, group, { status: "at-risk", text: doubt, remedy });
      }
      return judgeFault(given, group, { status: "fail", text, remedy });
    });
    const scans = updateCover(evidence, today).filter(({ kind }) => kind !== "collector");
    return faultsOrPass(faults, scans, "No scan shows unsupported software.");
  },
};
