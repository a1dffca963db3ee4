// Runs every page's reads under EXPLAIN ANALYZE, in each of their roles, and looks for whole scans.
import { ALL_ROLES, type Role, groupOf } from "#domain/tenancy";
import { printProgress } from "../cli/output.ts";
import { pool, sqlOne } from "../tests/support/database.ts";
import { onEstate } from "./support/estate/index.ts";
import { type Person, answeringClients, largePartner, signIn } from "./support/estate/people.ts";
import { rounded } from "./support/figures.ts";
import { type PageReads, type Use, loadPageReads } from "./support/page-reads.ts";
import {
  type LargeTable,
  type Scan,
  explainScans,
  tablesOfAtLeast,
} from "./support/plans/scans.ts";
import { type Subject, fillVariables } from "./support/plans/variables.ts";
import { WHOLE_BY_NATURE } from "./support/plans/whole-by-nature.ts";

const LARGE_ROWS = 10_000;
/** Takes in projects and sales. Whoever may read a tenth of so few is best served by a scan. */
const LARGE_ROWS_FOR_SMALL_TENANTS = 4000;
/** Reading half of a table counts as reading it all. */
const WHOLE = 0.5;

interface Trial {
  use: Use;
  scans: Scan[];
  ms: number;
}

interface Viewer {
  person: Person;
  subject: Subject;
  tables: LargeTable[];
}

const isStaff = (role: Role): boolean => groupOf(role) === "platform";

/** A partner's client with the most projects. */
async function chooseSubject(partnerId: string): Promise<Subject> {
  const client = (await answeringClients()).find((each) => each.partnerId === partnerId);
  return sqlOne(
    `select $1::uuid as id, json_object_agg(project_type_id, id order by project_type_id) as projects
     from (select project_type_id, max(id) as id from project where organisation_id = $1 group by 1) newest`,
    [client?.id],
  );
}

/** Each role, and a partner's roles twice: in the large partner, and in an ordinary one. */
async function signInViewers(): Promise<Viewer[]> {
  const firm = await sqlOne<{ id: string }>(
    "select id from organisation where organisation_type = 'PLATFORM'",
  );
  const large = await largePartner();
  const ordinary = (await answeringClients()).find(({ partnerId }) => partnerId !== large);
  const viewers: Viewer[] = [];
  const add = async (role: Role, partnerId: string, rows: number): Promise<void> => {
    const subject = await chooseSubject(partnerId);
    const homes = { customer: subject.id, partner: partnerId, platform: firm.id };
    const person = await signIn(role, homes[groupOf(role)]);
    viewers.push({ person, subject, tables: await tablesOfAtLeast(rows) });
  };
  for (const role of ALL_ROLES) {
    if (groupOf(role) !== "customer") await add(role, large, LARGE_ROWS);
    if (ordinary && !isStaff(role))
      await add(role, ordinary.partnerId, LARGE_ROWS_FOR_SMALL_TENANTS);
  }
  return viewers;
}

/** Undefined for an operation that calls only actions, whose SQL the engine does not write. */
async function attempt(
  reads: PageReads,
  use: Use,
  tables: LargeTable[],
): Promise<Trial | undefined> {
  const trial: Trial = { use, scans: [], ms: 0 };
  const statements = reads.statementsOf(use);
  for (const statement of statements) {
    const { scans, ms } = await explainScans(pool(), statement, tables);
    trial.scans.push(...scans);
    trial.ms += ms;
  }
  return statements.length > 0 ? trial : undefined;
}

const labelOf = ({ read, person }: Use): string =>
  `${read.name} as ${person.role}, who reaches ${person.reach.length},`;

function unexcusedScans({ use, scans }: Trial): Scan[] {
  const excused = isStaff(use.person.role) ? (WHOLE_BY_NATURE[use.read.name] ?? []) : [];
  return scans.filter(({ table }) => !excused.includes(table));
}

async function tryAll(reads: PageReads): Promise<{ trials: Trial[]; faults: string[] }> {
  const viewers = await signInViewers();
  const [trials, faults]: [Trial[], string[]] = [[], []];
  for (const read of reads.all) {
    for (const { person, subject, tables } of viewers) {
      if (!read.roles.includes(person.role)) continue;
      const use = { read, person, variables: fillVariables(read, person, subject) };
      await attempt(reads, use, tables).then(
        (trial) => trial && trials.push(trial),
        (error: unknown) => faults.push(`${labelOf(use)} could not be tried: ${String(error)}`),
      );
    }
  }
  return { trials, faults };
}

/** The ratio is the most that any read takes of a large table, where a whole scan is 1. */
export function measure(): Promise<{ ratio: number }> {
  return onEstate(async () => {
    const reads = await loadPageReads();
    printProgress(`Explaining ${reads.all.length} operations`);
    const { trials, faults } = await tryAll(reads);
    for (const trial of trials) {
      const whole = unexcusedScans(trial).filter(({ share }) => share >= WHOLE);
      const tables = [...new Set(whole.map(({ table }) => table))].join(", ");
      if (tables)
        faults.push(`${labelOf(trial.use)} scans ${tables}, in ${Math.round(trial.ms)} ms`);
    }
    const slowest = trials.toSorted((a, b) => b.ms - a.ms).slice(0, 10);
    for (const { use, ms } of slowest) printProgress(`${labelOf(use)} took ${Math.round(ms)} ms`);
    if (faults.length > 0) throw new Error(faults.join("\n"));

    const tried = new Set(trials.map(({ use }) => use.read));
    return {
      ratio: rounded(Math.max(...trials.flatMap(unexcusedScans).map(({ share }) => share))),
      operations: tried.size,
      trials: trials.length,
      whole_by_nature: Object.keys(WHOLE_BY_NATURE),
      not_tried: reads.all.filter((read) => !tried.has(read)).map(({ name }) => name),
    };
  });
}
