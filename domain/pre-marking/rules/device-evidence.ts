import { countOf, formatCount, listOf } from "#domain/common";
import type { DeviceType } from "#domain/devices";
import { type DeviceGroup, cite, freshOnly, totalOf } from "#domain/evidence";
import { DEVICE_TOPICS, type DeclaredDevices, type DeviceTopic, declaredIn } from "../declared.ts";
import { chose } from "../reading.ts";
import type { AnswersByTopic, Case, Problem, Rule, Verdict } from "../rule.ts";
import { evidenceRule, withinScope } from "./against-evidence.ts";
import { ASK } from "./closed.ts";
import { FIREWALLS, MALWARE, SCOPE } from "./requirements.ts";

const TABLE_OF: Record<DeviceType, DeviceTopic> = {
  Desktop: "computers",
  Server: "servers",
  Mobile: "mobile-devices",
};

/** Undefined until every table is answered and every row has a quantity. */
function allDeclared(answers: AnswersByTopic): DeclaredDevices[] | undefined {
  const tables = DEVICE_TOPICS.map((topic) => declaredIn(answers, topic));
  const rows = tables.flatMap((table) => table ?? []);
  const isWhole = !tables.includes(undefined) && rows.every(({ quantity }) => quantity > 0);
  return isWhole ? rows : undefined;
}

/** By family, since releases change all year. Evidence of fewer devices may be only a sample. */
function compareDevices(given: Case, kind: DeviceGroup["kind"], source: string): Verdict {
  const declared = allDeclared(given.answers);
  const known = freshOnly(given.evidence.devices, given.today).filter(
    (group) => group.kind === kind && group.system.os !== "Other",
  );
  if (!declared || known.length === 0) return "unknown";
  const excesses = [...new Set(known.map(({ system }) => system.os))]
    .map((os) => ({
      os,
      groups: known.filter(({ system }) => system.os === os),
      stated: declared.reduce((sum, row) => sum + (row.system.os === os ? row.quantity : 0), 0),
    }))
    .filter(({ groups, stated }) => totalOf(groups) > stated);
  if (excesses.length === 0) return "pass";

  const counts = excesses.map(
    ({ os, groups, stated }) =>
      `${os} (${formatCount(totalOf(groups))} against ${formatCount(stated)})`,
  );
  const groups = excesses.flatMap((excess) => excess.groups);
  return withinScope(given, {
    why: `There are more devices in ${source} than are declared: ${listOf(counts)}.`,
    fix: "Add the missing devices here, or take those that you no longer use off that list.",
    suggestedMark: ASK,
    topicKeys: [...new Set(groups.map(({ type }) => TABLE_OF[type]))],
    citations: groups.map((group) =>
      cite(group, `${countOf(group.count, "device")} with ${group.name}`),
    ),
  });
}

function declaredRule(kind: DeviceGroup["kind"], source: string): Rule {
  return {
    id: `devices-match-${kind}`,
    ...SCOPE.devices,
    basis: "evidence",
    topicKeys: Object.values(TABLE_OF),
    judge: (given) => compareDevices(given, kind, source),
  };
}

function weighCheck(
  { evidence, today }: Case,
  check: "firewall" | "malware",
  describe: (devices: string) => Problem,
): Verdict {
  const collectors = freshOnly(evidence.collectors, today);
  const faulty = collectors
    .map((collector) => ({ ...collector, ...collector[check], count: collector[check].bad }))
    .filter(({ count }) => count > 0);
  if (faulty.length > 0) {
    const citations = faulty.map((fact) => cite(fact, countOf(fact.count, "device")));
    return { ...describe(countOf(totalOf(faulty), "device")), citations };
  }
  const isWhole = collectors.every((each) => each.silent === 0 && each[check].unknown === 0);
  return isWhole && collectors.some((each) => each[check].good > 0) ? "pass" : "unknown";
}

export const DEVICE_EVIDENCE_RULES: Rule[] = [
  declaredRule("inventory", "the Plus device list"),
  declaredRule("collector", "the list of reporting devices"),
  evidenceRule("firewalls-reported-off", FIREWALLS.software, {
    claims: { "software-firewalls": "yes" },
    weigh: (given) =>
      weighCheck(given, "firewall", (devices) => ({
        why: `The collector reports that the firewall is off on ${devices}.`,
        fix: "Switch it on. This clears with each device's next report.",
        suggestedMark: "non-compliant",
      })),
  }),
  evidenceRule("anti-malware-reported-off", MALWARE.antiMalware, {
    claims: { "anti-malware-updates-and-blocking": "yes" },
    weigh: (given) =>
      weighCheck(given, "malware", (devices) => ({
        why: `The collector reports that anti-malware is off or out of date on ${devices}.`,
        fix: "Switch it on and update it. This clears with each device's next report.",
        // Those devices may be the ones that rely on an allow list.
        suggestedMark: chose(given.answers, "malware-protection-methods", "allow-list")
          ? ASK
          : "non-compliant",
      })),
  }),
];
