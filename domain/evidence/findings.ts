import { type Day, clip, joined } from "#domain/common";
import type { FindingFilter } from "#domain/findings";
import type { ProjectAddress } from "#domain/projects";
import { type Counted, type Evidence, MOST_EXAMPLES, type Place } from "./evidence.ts";
import { isFresh } from "./freshness.ts";
import { type Described, type Subject, subjectsOf } from "./subjects.ts";

/** Unfixed findings that differ only in their hosts. */
export interface LikeFindings extends Described {
  project: ProjectAddress;
  /** Its project has ended, so nothing will ever close these. */
  isClosed: boolean;
  on: Day;
  count: number;
  accepted: number;
  has_cve: boolean;
  /** One of them. */
  host: string;
}

type FindingFacts = Pick<
  Evidence,
  "fixes" | "unsupportedSoftware" | "openServices" | "defaultPasswords"
>;

interface Pile {
  subject: Subject;
  first: LikeFindings;
  rows: LikeFindings[];
}

const EXAMPLE_LENGTH = 120;

function sumOf(rows: LikeFindings[], field: "count" | "accepted" = "count"): number {
  return rows.reduce((sum, row) => sum + row[field], 0);
}

function isVendorFix({ source, has_cve, fix_released_on }: LikeFindings): boolean {
  return source === "collector" || has_cve || fix_released_on !== null;
}

function pileKey(row: LikeFindings, subject: Subject, today: Day): string {
  const isOverdue = subject.is === "fix" && subject.dueOn < today;
  const about = isOverdue ? { ...subject, dueOn: "overdue" } : subject;
  return JSON.stringify([row.project.id, row.kind, isFresh(row, today), about]);
}

function pilesOf(rows: readonly LikeFindings[], today: Day): Pile[] {
  const piles = new Map<string, Pile>();
  for (const row of rows) {
    if (row.isClosed && !isFresh(row, today)) continue;
    for (const subject of subjectsOf(row)) {
      const key = pileKey(row, subject, today);
      const pile = piles.get(key) ?? { subject, first: row, rows: [] };
      if (subject.is === "fix" && pile.subject.is === "fix" && subject.dueOn < pile.subject.dueOn) {
        pile.subject = subject;
      }
      pile.rows.push(row);
      piles.set(key, pile);
    }
  }
  return [...piles.values()];
}

function placeOf({ subject, first, rows }: Pile, today: Day): Place {
  const { project, kind } = first;
  if (kind === "pen-test") return { project, page: "" };
  const filter: FindingFilter = {};
  const accepted = sumOf(rows, "accepted");
  if (accepted > 0) filter.status = accepted === sumOf(rows) ? "accepted" : "all";
  const hasClock = rows.every(({ due_on }) => due_on !== null);
  if (subject.is === "fix" && subject.dueOn < today && hasClock && accepted === 0) {
    filter.due = "overdue";
  }
  return { project, page: "/findings", filter };
}

function countedOf(pile: Pile, today: Day): Counted {
  const { first, rows } = pile;
  // Examples reach mail, a lasting history and other projects' auditors. A tester's words may not.
  const examples = (first.kind === "pen-test" ? [] : rows)
    .slice(0, MOST_EXAMPLES)
    .map(({ title, host }) =>
      joined(" on ", clip(title, EXAMPLE_LENGTH), clip(host, EXAMPLE_LENGTH)),
    );
  const on = rows.reduce((latest, row) => (row.on > latest ? row.on : latest), first.on);
  return { kind: first.kind, on, place: placeOf(pile, today), count: sumOf(rows), examples };
}

/** Many findings can show one port, so a port counts as often as its most common one. */
function servicesOf(pile: Pile, today: Day): Counted {
  const hostsByPort = new Map<number | null, number>();
  const examples = new Set<string>();
  for (const { port, count, host } of pile.rows) {
    hostsByPort.set(port, Math.max(count, hostsByPort.get(port) ?? 0));
    examples.add(`${clip(host, EXAMPLE_LENGTH)}, port ${port}`);
  }
  const count = [...hostsByPort.values()].reduce((sum, hosts) => sum + hosts, 0);
  return { ...countedOf(pile, today), count, examples: [...examples].slice(0, MOST_EXAMPLES) };
}

/** Boils findings down to a few facts for each project. The first rows become the examples. */
export function summariseFindings(rows: readonly LikeFindings[], today: Day): FindingFacts {
  const facts: FindingFacts = {
    fixes: [],
    unsupportedSoftware: [],
    openServices: [],
    defaultPasswords: [],
  };
  for (const pile of pilesOf(rows, today)) {
    const { subject } = pile;
    if (subject.is === "service") {
      facts.openServices.push({ ...servicesOf(pile, today), service: subject.service });
    } else if (subject.is === "default-password") {
      facts.defaultPasswords.push(countedOf(pile, today));
    } else if (subject.is === "unsupported") {
      facts.unsupportedSoftware.push({ ...countedOf(pile, today), software: subject.software });
    } else {
      facts.fixes.push({
        ...countedOf(pile, today),
        software: subject.software,
        dueOn: subject.dueOn,
        vendorFixes: sumOf(pile.rows.filter(isVendorFix)),
        accepted: sumOf(pile.rows, "accepted"),
      });
    }
  }
  facts.fixes.sort((one, other) => one.dueOn.localeCompare(other.dueOn));
  return facts;
}
