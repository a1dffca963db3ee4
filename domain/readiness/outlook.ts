import { countOf, joined, plusDays } from "#domain/common";
import { type FixGroup, comingFixes, freshOnly, knownDevices, totalOf } from "#domain/evidence";
import type { Outlook, OutlookEntry } from "./result.ts";
import type { Case } from "./rule.ts";
import { describeDevices, onlyDeclared } from "./rules/devices.ts";
import { sourcesOf } from "./sources.ts";

const OUTLOOK_DAYS = 366;

/** Of each kind, so that a run of fixes cannot crowd out a certificate. */
const MOST_OF_A_KIND = 4;

function fixesDue({ evidence, today }: Case): Outlook {
  const keyOf = ({ dueOn, place }: FixGroup): string => `${dueOn} ${place.project.id}`;
  const coming = freshOnly(comingFixes(evidence, today), today);
  const oneOfEach = new Map(coming.map((group) => [keyOf(group), group]));
  return [...oneOfEach].map(([key, { dueOn, examples, place }]) => {
    const count = totalOf(coming.filter((group) => keyOf(group) === key));
    const lead = count === 1 ? "A fix is due" : `${countOf(count, "fix", "fixes")} are due`;
    const text = joined(count === 1 ? ": " : ", such as ", lead, examples[0]);
    return { on: dueOn, kind: "fix-due", text, place };
  });
}

function supportEnding(given: Case): Outlook {
  const groups = [...knownDevices(given.evidence, given.today), ...onlyDeclared(given)];
  return groups.flatMap((group): Outlook => {
    const on = group.support.endsOn;
    const text = `Support ends for ${describeDevices(group)}`;
    return on ? [{ on, kind: "support-ends", text, place: group.place }] : [];
  });
}

function goingStale({ evidence, declaration, certificates }: Case): Outlook {
  const { scans, collectors, plusTests } = evidence;
  const imported = scans.filter(({ source }) => source !== "collector");
  const entries = sourcesOf([...imported, ...collectors, ...plusTests]).map(
    ({ label, staleOn, place }): OutlookEntry => ({
      on: staleOn,
      kind: "goes-stale",
      text: `Evidence goes stale: ${label}`,
      place,
    }),
  );
  if (!declaration) return entries;
  const { staleOn: on, project } = declaration;
  // Their certificate's own entry says so.
  if (certificates.some(({ expiresOn }) => expiresOn === on)) return entries;
  const text = "Evidence goes stale: Signed answers";
  return [...entries, { on, kind: "goes-stale", text, place: { project, page: "" } }];
}

function certificatesExpiring({ certificates }: Case): Outlook {
  return certificates.map(({ level, expiresOn }) => ({
    on: expiresOn,
    kind: "certificate-expires",
    text: `The ${level} certificate expires`,
    place: { service: "self-assessment" },
  }));
}

function soonestFirst(entries: Outlook): Outlook {
  return entries.toSorted((one, other) => one.on.localeCompare(other.on));
}

/** What will happen in the next year if nothing is done. */
export function lookAhead(given: Case): Outlook {
  const lastDay = plusDays(given.today, OUTLOOK_DAYS);
  const isAhead = ({ on, kind }: OutlookEntry): boolean => {
    // These two name the last good day, and the others the first bad one.
    const isLastDay = kind === "fix-due" || kind === "support-ends";
    return on <= lastDay && (isLastDay ? on >= given.today : on > given.today);
  };
  const kinds = [fixesDue, supportEnding, goingStale, certificatesExpiring];
  return soonestFirst(
    kinds.flatMap((kind) => soonestFirst(kind(given).filter(isAhead)).slice(0, MOST_OF_A_KIND)),
  );
}
