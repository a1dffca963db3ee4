import { countOf, formatDate, joined, listOf } from "#domain/common";
import {
  type Fact,
  type FixGroup,
  type Software,
  cite,
  freshOnly,
  knownDevices,
  overdueFixes,
  totalOf,
  unlistedUpdates,
  updateCover,
} from "#domain/evidence";
import { DEVICE_TOPICS, declaredIn } from "../declared.ts";
import type { Case, Rule, Verdict } from "../rule.ts";
import { evidenceRule } from "./against-evidence.ts";
import { ASK } from "./closed.ts";
import { supportIn } from "./device-tables.ts";
import { UPDATES } from "./requirements.ts";

const SYSTEM_FIXES = { "operating-system-fixes-in-14-days": "yes" };
const APPLICATION_FIXES = { "application-fixes-in-14-days": "yes" };
const SYSTEMS_SUPPORTED = { "operating-systems-supported": "yes" };
const APPLICATIONS_SUPPORTED = { "applications-supported": "yes" };

const WHERE: Record<Software, string> = {
  "operating-system": " in operating systems or firmware",
  application: " in applications",
  unstated: "",
};

/** With no fresh fault, a pass needs a fresh look and no fault that may still be there. */
function unlessInDoubt(
  { evidence, today }: Case,
  faults: (Fact & { software: Software })[],
  software: Software,
): Verdict {
  const isInDoubt = faults.some((fault) => [software, "unstated"].includes(fault.software));
  return !isInDoubt && updateCover(evidence, today).length > 0 ? "pass" : "unknown";
}

function describeOverdue(groups: FixGroup[], software: Software): string {
  const [earliest = ""] = groups.map(({ dueOn }) => dueOn).sort();
  return joined(
    " ",
    `The 14 days have run out for ${countOf(totalOf(groups), "serious finding")}${WHERE[software]}.`,
    `${totalOf(groups) === 1 ? "It" : "The earliest"} was due on ${formatDate(earliest)}.`,
    groups.some(({ accepted }) => accepted > 0) && "Accepting a risk does not excuse it.",
    software === "unstated" &&
      "The report does not say whether a system or an application is at fault.",
  );
}

function weighFixes(given: Case, software: Software): Verdict {
  const overdue = overdueFixes(given.evidence, given.today);
  const late = freshOnly(overdue, given.today).filter((group) => group.software === software);
  if (late.length === 0) {
    const isPartial = unlistedUpdates(given.evidence, given.today).length > 0;
    return isPartial ? "unknown" : unlessInDoubt(given, overdue, software);
  }
  const isCertain = software !== "unstated" && late.some(({ vendorFixes }) => vendorFixes > 0);
  return {
    why: describeOverdue(late, software),
    fix: "Install the fixes, then scan again to show that they are gone.",
    suggestedMark: isCertain ? "fail" : ASK,
    citations: late.map((group) => cite(group, countOf(group.count, "overdue finding"))),
  };
}

function hasExtendedUpdates(given: Case): boolean {
  const declared = DEVICE_TOPICS.flatMap((topic) => supportIn(given, topic) ?? []);
  const known = knownDevices(given.evidence, given.today).map(({ support }) => support);
  return [...declared, ...known].some(({ status }) => status === "extended");
}

function weighUnsupported(given: Case, software: Software): Verdict {
  const all = given.evidence.unsupportedSoftware;
  const found = freshOnly(all, given.today).filter((group) => group.software === software);
  if (found.length === 0) return unlessInDoubt(given, all, software);
  // A scanner reports the end of ordinary support, whether or not a device is enrolled for more.
  const mayBeEnrolled = software === "operating-system" && hasExtendedUpdates(given);
  return {
    why: `Its maker has stopped supporting the software in ${countOf(totalOf(found), "finding")}.`,
    fix: joined(
      " ",
      "Upgrade or remove it, then scan again to show that it is gone.",
      mayBeEnrolled && "If these are the devices that get extended updates, say so.",
    ),
    suggestedMark: software === "unstated" || mayBeEnrolled ? ASK : "fail",
    citations: found.map((group) => cite(group, countOf(group.count, "finding"))),
  };
}

function weighDevices({ answers, evidence, today }: Case): Verdict {
  // A device cannot report its extended updates. The tables' own rule asks for the proof.
  const extended = DEVICE_TOPICS.flatMap((topic) => declaredIn(answers, topic) ?? [])
    .filter(({ claimsExtension }) => claimsExtension)
    .map(({ name }) => name);
  const devices = knownDevices(evidence, today);
  const unsupported = devices.filter(
    ({ name, support }) =>
      support.status === "unsupported" && !(support.canExtend && extended.includes(name)),
  );
  if (unsupported.length === 0) {
    const isSettled = devices.every(({ support }) => support.status === "supported");
    return devices.length > 0 && isSettled ? "pass" : "unknown";
  }
  const names = listOf([...new Set(unsupported.map(({ name }) => name))]);
  return {
    why: `Support has ended for ${countOf(totalOf(unsupported), "known device")}, with ${names}.`,
    fix: "Upgrade or replace them, or attach proof that they get extended updates.",
    suggestedMark: unsupported.every(({ support }) => support.canExtend) ? ASK : "fail",
    citations: unsupported.map((group) =>
      cite(group, `${countOf(group.count, "device")} with ${group.name}`),
    ),
  };
}

export const UPDATE_EVIDENCE_RULES: Rule[] = [
  evidenceRule("overdue-system-fixes", UPDATES.inTime, {
    claims: SYSTEM_FIXES,
    weigh: (given) => weighFixes(given, "operating-system"),
  }),
  evidenceRule("overdue-application-fixes", UPDATES.inTime, {
    claims: APPLICATION_FIXES,
    weigh: (given) => weighFixes(given, "application"),
  }),
  evidenceRule("overdue-other-fixes", UPDATES.inTime, {
    claims: { ...SYSTEM_FIXES, ...APPLICATION_FIXES },
    weigh: (given) => weighFixes(given, "unstated"),
  }),
  evidenceRule("unsupported-systems-found", UPDATES.supported, {
    claims: SYSTEMS_SUPPORTED,
    weigh: (given) => weighUnsupported(given, "operating-system"),
  }),
  evidenceRule("unsupported-applications-found", UPDATES.supported, {
    claims: APPLICATIONS_SUPPORTED,
    weigh: (given) => weighUnsupported(given, "application"),
  }),
  evidenceRule("unsupported-other-software-found", UPDATES.supported, {
    claims: { ...SYSTEMS_SUPPORTED, ...APPLICATIONS_SUPPORTED },
    weigh: (given) => weighUnsupported(given, "unstated"),
  }),
  evidenceRule("unsupported-devices-known", UPDATES.supported, {
    claims: SYSTEMS_SUPPORTED,
    weigh: weighDevices,
  }),
];
