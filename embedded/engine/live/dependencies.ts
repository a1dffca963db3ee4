import type pg from "pg";
import { sqlName } from "../catalog/catalog.ts";

interface RelationRow {
  oid: number;
  schema: string;
  name: string;
  kind: string;
  /** What a view's definition refers to. */
  relations: number[];
  functions: number[];
  /** Partitions and inheritance, through which the same rows are written under another name. */
  parents: number[];
  children: number[];
}

interface FunctionRow {
  oid: number;
  name: string;
  body: string;
  relations: number[];
  functions: number[];
}

/** The quoted names of the tables that something reads. */
export interface Reach {
  tables: Set<string>;
  /** Those that it reads inside a function, where a query plan does not show them. */
  throughFunctions: Set<string>;
}

const USER_SCHEMA = "n.nspname !~ '^pg_' and n.nspname <> 'information_schema'";

function referenced(catalog: string, dependent: string): string {
  return `array(select d.refobjid from pg_depend d
    where d.refclassid = '${catalog}'::regclass and ${dependent})`;
}

const OF_VIEW = `d.classid = 'pg_rewrite'::regclass
  and d.objid in (select r.oid from pg_rewrite r where r.ev_class = c.oid and c.relkind = 'v')`;
const OF_FUNCTION = "d.classid = 'pg_proc'::regclass and d.objid = p.oid";

const RELATIONS = `
  select c.oid, n.nspname as schema, c.relname as name, c.relkind as kind,
    ${referenced("pg_class", OF_VIEW)} as relations,
    ${referenced("pg_proc", OF_VIEW)} as functions,
    array(select inhparent from pg_inherits where inhrelid = c.oid) as parents,
    array(select inhrelid from pg_inherits where inhparent = c.oid) as children
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'v') and ${USER_SCHEMA}`;

const FUNCTIONS = `
  select p.oid, p.proname as name,
    case when l.lanname in ('c', 'internal') then '' else p.prosrc end as body,
    ${referenced("pg_class", OF_FUNCTION)} as relations,
    ${referenced("pg_proc", OF_FUNCTION)} as functions
  from pg_proc p
  join pg_namespace n on n.oid = p.pronamespace
  join pg_language l on l.oid = p.prolang
  where ${USER_SCHEMA}`;

/** Follows views and functions down to the tables that they read. It errs towards too many. */
export class Dependencies {
  private readonly relations: Map<number, RelationRow>;
  private readonly functions: Map<number, FunctionRow>;

  private constructor(relations: RelationRow[], functions: FunctionRow[]) {
    this.relations = new Map(relations.map((row) => [row.oid, row]));
    this.functions = new Map(functions.map((row) => [row.oid, row]));
  }

  static async read(client: pg.ClientBase): Promise<Dependencies> {
    const relations = await client.query<RelationRow>(RELATIONS);
    const functions = await client.query<FunctionRow>(FUNCTIONS);
    return new Dependencies(relations.rows, functions.rows);
  }

  isView(oid: number): boolean {
    return this.relations.get(oid)?.kind === "v";
  }

  ofRelation(oid: number): Reach {
    const direct = this.withViewSources([oid]);
    const throughFunctions = this.ofFunctions(direct.flatMap(({ functions }) => functions));
    return {
      tables: new Set([...this.tablesAmong(direct), ...throughFunctions]),
      throughFunctions,
    };
  }

  ofFunctions(oids: number[]): Set<string> {
    const tables = new Set<string>();
    const pending = new Set(oids);
    for (const oid of pending) {
      const row = this.functions.get(oid);
      if (!row) continue;
      const mentioned = this.mentionedIn(row.body);
      const relations = this.withViewSources([...row.relations, ...mentioned.relations]);
      for (const table of this.tablesAmong(relations)) tables.add(table);
      const called = [row, mentioned, ...relations].flatMap(({ functions }) => functions);
      for (const next of called) pending.add(next);
    }
    return tables;
  }

  /** Postgres does not record what a function's text refers to, so any matching word counts. */
  private mentionedIn(body: string): { relations: number[]; functions: number[] } {
    const text = body.toLowerCase();
    const words = new Set(text.match(/[\p{L}\p{N}_$]+/gu));
    const isMentioned = ({ name }: { name: string }): boolean =>
      words.has(name.toLowerCase()) || text.includes(`"${name.toLowerCase()}"`);
    const isDynamic = words.has("execute");
    const relations = [...this.relations.values()].filter((row) => isDynamic || isMentioned(row));
    const functions = [...this.functions.values()].filter(isMentioned);
    return {
      relations: relations.map(({ oid }) => oid),
      functions: functions.map(({ oid }) => oid),
    };
  }

  private withViewSources(oids: number[]): RelationRow[] {
    return this.closure(oids, ({ relations }) => relations);
  }

  private tablesAmong(rows: RelationRow[]): string[] {
    const tables = rows.filter(({ kind }) => kind !== "v").map(({ oid }) => oid);
    const family = this.closure(tables, ({ parents, children }) => [...parents, ...children]);
    return family.map(sqlName);
  }

  private closure(start: number[], next: (row: RelationRow) => number[]): RelationRow[] {
    const found: RelationRow[] = [];
    const pending = new Set(start);
    for (const oid of pending) {
      const row = this.relations.get(oid);
      if (!row) continue;
      found.push(row);
      for (const other of next(row)) pending.add(other);
    }
    return found;
  }
}
