import { listOf } from "#domain/common";
import { DUE_SOON_DAYS } from "./clock.ts";
import {
  type FilterName,
  type FindingFilter,
  type StatusChoice,
  scanNumbersIn,
  severitiesOf,
} from "./filter.ts";
import { SEVERITY_LABELS } from "./severity.ts";
import { priorityLabel, sourceLabel } from "./wording.ts";

export const STATUS_CHOICE_LABELS: Record<StatusChoice, string> = {
  open: "Open",
  accepted: "Accepted",
  fixed: "Fixed",
  all: "Any status",
};

export const DUE_LABELS = { overdue: "Overdue", soon: `Due within ${DUE_SOON_DAYS} days` };

export const CONFIRMED_LABELS = { yes: "Confirmed by a scan", no: "Awaiting a scan" };

/** What the ids and numbers in a filter stand for. */
export interface FilterNames {
  fix?: string;
  scans: { number: number; name: string }[];
}

export function scansNamedIn({ seenIn, notSeenIn, fixedIn }: FindingFilter): number[] {
  return [seenIn, notSeenIn, fixedIn].flatMap((numbers) => scanNumbersIn(numbers));
}

/** Each filter that is set, as a chip or a report's heading says it. */
export function describeFilter(
  filter: FindingFilter,
  names: FilterNames,
): { name: FilterName; words: string }[] {
  const { status, severity, priority, exploited, due, host, source, fix } = filter;
  const { seenIn, notSeenIn, fixedIn, confirmed, search } = filter;
  const nameOf = (number: number): string =>
    names.scans.find((each) => each.number === number)?.name ?? `scan ${number}`;
  const scans = (numbers: string): string => listOf(scanNumbersIn(numbers).map(nameOf));
  const severities = severitiesOf(filter).map((each) => SEVERITY_LABELS[each]);
  const described: Record<FilterName, string | undefined> = {
    status: status && (status === "all" ? "Any status" : `Status: ${STATUS_CHOICE_LABELS[status]}`),
    severity: severity && `Severity: ${listOf(severities)}`,
    priority: priority && `Priority: ${priorityLabel(Number(priority))}`,
    exploited: exploited && "Known exploited",
    due: due && DUE_LABELS[due],
    host: host && `Host: ${listOf(host.split(","), 2)}`,
    source: source && `Source: ${sourceLabel(source)}`,
    fix: fix && (names.fix ? `Same fix as: ${names.fix}` : "One fix"),
    seenIn: seenIn && `Reported by ${scans(seenIn)}`,
    notSeenIn: notSeenIn && `Not reported by ${scans(notSeenIn)}`,
    fixedIn: fixedIn && `Shown fixed by ${scans(fixedIn)}`,
    confirmed: confirmed && CONFIRMED_LABELS[confirmed],
    search: search && `Search: ${search}`,
  };
  return Object.entries(described).flatMap(([name, words]) =>
    words ? { name: name as FilterName, words } : [],
  );
}
