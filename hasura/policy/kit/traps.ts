import { isDeepStrictEqual } from "node:util";
import type { Role } from "#domain/tenancy";
import type { Relationship, TablePolicy } from "./definitions.ts";
import { type Filter, type Grant, ORGANISATION_ID, REACH, USER_ID } from "./grants.ts";

/** Columns that say whose a row is, or whether it is locked. */
const SERVER_OWNED = ["id", "organisation_id", "editable", "released_at"];

function grantFor(grants: Grant[] | undefined, role: Role): Grant | undefined {
  return grants?.find(({ roles }) => roles.includes(role));
}

function conditions(grant: Grant, role: Role): Filter[] {
  return grant.conditionsFor(role).filter((condition) => Object.keys(condition).length > 0);
}

function isAmong(condition: Filter, others: Filter[]): boolean {
  return others.some((other) => isDeepStrictEqual(condition, other));
}

/** Every key and value in a filter, at any depth. */
function entriesOf(node: unknown): [string, unknown][] {
  if (typeof node !== "object" || node === null) return [];
  return Object.entries(node).flatMap(([key, value]): [string, unknown][] => [
    [key, value],
    ...entriesOf(value),
  ]);
}

function* filterTraps(filter: Filter): Generator<string> {
  for (const [key, value] of entriesOf(filter)) {
    if (key === "_exists" && !entriesOf(value).some(([inner]) => inner === "_ceq")) {
      yield "_exists is uncorrelated without _ceq, so it opens every row or none";
    }
    if (typeof value !== "string" || !/^x-hasura-/i.test(value)) continue;
    if (![USER_ID, ORGANISATION_ID, REACH].includes(value)) {
      yield `the webhook does not set ${value}`;
    } else if ((value === REACH) !== ["_in", "_nin"].includes(key)) {
      yield `${key} cannot take ${value}`;
    }
  }
}

function* writeTraps(table: TablePolicy, write: Grant, role: Role): Generator<string> {
  const read = grantFor(table.select, role);
  if (!read) {
    yield "it can write but not select, so it gets no _one, _by_pk or returning";
    return;
  }
  if (!conditions(read, role).every((each) => isAmong(each, conditions(write, role)))) {
    yield "it can write rows that it cannot select, and returning would show them";
  }
  for (const column of write.columnNames.filter((name) => SERVER_OWNED.includes(name))) {
    yield `it can write ${column}`;
  }
}

/** Whether seeing a row of `table` proves one condition of its parent's filter. */
function proves(
  own: { table: TablePolicy; conditions: Filter[] },
  link: { name: string; relationship: Relationship; target: TablePolicy },
  wanted: Filter,
): boolean {
  const [key = "", value] = Object.entries(wanted)[0] ?? [];
  const ownColumn = Object.entries(link.relationship.mapping).find(([, to]) => to === key)?.[0];
  const leadsBack = link.target.relationships?.[key]?.table === own.table.name;
  const sharesProject = link.relationship.mapping.project_id === "project_id";
  return (
    isAmong({ [link.name]: wanted }, own.conditions) ||
    (ownColumn !== undefined && isAmong({ [ownColumn]: value }, own.conditions)) ||
    (leadsBack && isAmong(value as Filter, own.conditions)) ||
    (sharesProject &&
      ["organisation_id", "project"].includes(key) &&
      isAmong(wanted, own.conditions))
  );
}

function* readTraps(tables: TablePolicy[], table: TablePolicy, role: Role): Generator<string> {
  const read = grantFor(table.select, role);
  if (!read) return;
  if (!read.columnNames.includes("id")) yield "it cannot select id, which _by_pk needs";
  const own = { table, conditions: conditions(read, role) };
  for (const [name, relationship] of Object.entries(table.relationships ?? {})) {
    const target = tables.find((each) => each.name === relationship.table);
    const targetRead = grantFor(target?.select, role);
    if (!relationship.byForeignKey || !target || !targetRead) continue;
    const link = { name, relationship, target };
    if (!conditions(targetRead, role).every((wanted) => proves(own, link, wanted))) {
      yield `${name} is typed non-null, but its row can be hidden: use maybeOne`;
    }
  }
}

function* roleTraps(tables: TablePolicy[], table: TablePolicy, role: Role): Generator<string> {
  for (const operation of ["select", "insert", "update"] as const) {
    const grants = table[operation]?.filter(({ roles }) => roles.includes(role)) ?? [];
    if (grants.length > 1) yield `it has two ${operation} rules, and Hasura allows one`;
    for (const grant of grants) {
      yield* filterTraps(grant.filterFor(role));
      if (operation !== "select") yield* writeTraps(table, grant, role);
    }
  }
  if (grantFor(table.insert, role) && grantFor(table.update, role)) {
    yield "it can both insert and update, so an upsert would skip refused rows silently";
  }
  yield* readTraps(tables, table, role);
}

/** Policies that Hasura would accept, but that leak or misbehave. */
export function findTraps(tables: TablePolicy[], roles: readonly Role[]): string[] {
  return tables.flatMap((table) =>
    roles.flatMap((role) =>
      [...roleTraps(tables, table, role)].map((trap) => `${table.name}, as ${role}: ${trap}`),
    ),
  );
}
