import type { NO_ROLE, Role } from "#domain/tenancy";
import type { Grant } from "./grants.ts";

export interface Relationship {
  kind: "object" | "array";
  table: string;
  /** From this table's columns to the other table's. */
  mapping: Record<string, string>;
  /** Whether a foreign key backs it. Such a link over required columns is typed non-null. */
  byForeignKey: boolean;
}

export interface TablePolicy {
  name: string;
  /** Content that every tenant shares. The isolation test demands tenants' rows of all others. */
  shared?: true;
  relationships?: Record<string, Relationship>;
  /** The TypeScript type of a jsonb column, as "area#Type" from domain/. */
  json?: Record<string, string>;
  select: Grant[];
  insert?: Grant[];
  update?: Grant[];
  /** Whether readers may count and sum the rows that they can see. */
  aggregations?: true;
  /** The most rows that one list gives, where that is not the usual 1,000. */
  rowLimit?: number;
}

export interface ActionPolicy {
  name: string;
  kind?: "query";
  description: string;
  /** In GraphQL's own notation: "projectId: Int!". */
  arguments: string[];
  returns: string;
  roles: readonly (Role | typeof NO_ROLE)[];
}

export interface OutputType {
  name: string;
  fields: string[];
  relationships?: Record<string, Relationship>;
}

export interface AreaPolicy {
  tables: TablePolicy[];
  actions?: ActionPolicy[];
  types?: OutputType[];
}

/** A row that every reader of this one can also read. */
export function parent(table: string, mapping: Record<string, string>): Relationship {
  return { kind: "object", table, mapping, byForeignKey: true };
}

/** A row that may be missing, or hidden from the reader. */
export function maybeOne(table: string, mapping: Record<string, string>): Relationship {
  return { kind: "object", table, mapping, byForeignKey: false };
}

export function many(table: string, mapping: Record<string, string>): Relationship {
  return { kind: "array", table, mapping, byForeignKey: false };
}

export const OF_PROJECT = parent("project", {
  project_id: "id",
  organisation_id: "organisation_id",
});

/** An action on one project. `more` are its other arguments. */
export function projectAction(
  roles: ActionPolicy["roles"],
  name: string,
  description: string,
  more: string[] = [],
): ActionPolicy {
  const signature = { arguments: ["projectId: Int!", ...more], returns: "ProjectChange!" };
  return { name, description, roles, ...signature };
}

/** Makes `projectAction` for one kind of project, whose moves say who may make them. */
export function actionsOfMoves<Move>(
  rolesFor: (move: Move) => ActionPolicy["roles"],
): (move: Move, name: string, description: string, more?: string[]) => ActionPolicy {
  return (move, ...signature) => projectAction(rolesFor(move), ...signature);
}
