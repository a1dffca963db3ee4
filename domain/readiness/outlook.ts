import { countOf, plusDays } from "#domain/common";
import { comingFixes, freshOnly, supportEndingBy, totalOf } from "#domain/evidence";
import type { Outlook, OutlookEntry } from "./result.ts";
import type { Case } from "./rule.ts";
import { describeDevices } from "./rules/devices.ts";
import { sourcesOf } from "./sources.ts";

export const OUTLOOK_DAYS = 366;

/** Of each kind, so that a run of fixes cannot crowd out a certificate. */
export const MOST_OF_A_KIND = 4;

function fixesDue({ evidence, today }: Case): Outlook {
  const coming = freshOnly(comingFixes(evidence, today), today);
  const byDay = Map.groupBy(coming, ({ dueOn, place }) => `${dueOn} ${place.project.id}`);
  return [...byDay.values()].flatMap((groups): Outlook => {
    const [first] = groups;
    if (!first) return [];
    const count = totalOf(groups);
    const [example = "a finding"] = first.examples;
    const text =
      count === 1
        ? `The fix is due for ${example}`
        : `${countOf(count, "fix", "fixes")} are due, such as for ${example}`;
    return [{ on: first.dueOn, kind: "fix-due", text, place: first.place }];
  });
}

function supportEnding({ evidence, today }: Case): Outlook {
  return supportEndingBy(evidence, today, plusDays(today, OUTLOOK_DAYS)).flatMap((group): Outlook => {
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
      text: `${label}: too old to count from this day`,
      place,
    }),
  );
  if (!declaration) return entries;
  const { staleOn: on, project } = declaration;
  // Their certificate's own entry says so.
  if (certificates.some(({ expiresOn }) => expiresOn === on)) return entries;
  const text = "Signed answers: too old to count from this day";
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
