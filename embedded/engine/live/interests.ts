import { type JsonObject, own } from "../common/json.ts";
import type { Session } from "../common/session.ts";
import type { Scope } from "../sql/scope.ts";
import { operandText, type Statement } from "../sql/statement.ts";
import { keyValues } from "./keys.ts";
import type { Origin, WatchList } from "./watch-list.ts";

/** Whether a change with these key values could alter a result. */
export type Interest = (keys: JsonObject) => boolean;

const ANY_CHANGE: Interest = () => true;

/** The changes that matter to a statement run in one session, by stored table. */
export function interestsOf(
  { reads, calls }: Statement,
  session: Session,
  watchList: WatchList,
): Map<string, Interest[]> {
  const interests = new Map<string, Interest[]>();
  const add = (table: string, interest: Interest): void => {
    const known = interests.get(table) ?? [];
    known.push(interest);
    interests.set(table, known);
  };
  for (const { table, scope } of reads) {
    for (const origin of watchList.origins.get(table) ?? []) {
      add(origin.table, interestIn(scope, origin, session));
    }
  }
  for (const field of calls) {
    for (const table of watchList.functionTables.get(field) ?? []) add(table, ANY_CHANGE);
  }
  return interests;
}

function interestIn(scope: Scope, origin: Origin, session: Session): Interest {
  if (scope.kind !== "values") {
    const parts = scope.scopes.map((inner) => interestIn(inner, origin, session));
    return scope.kind === "and"
      ? (keys) => parts.every((part) => part(keys))
      : (keys) => parts.some((part) => part(keys));
  }
  const column = origin.keys.get(scope.column);
  const text = operandText(scope.operand, session);
  if (column === undefined || text === null) return ANY_CHANGE;
  const wanted = keyValues(scope.column, text, scope.isList);
  if (!wanted) return ANY_CHANGE;
  return (keys) => {
    const changed = own(keys, column);
    if (!Array.isArray(changed)) return true;
    return changed.some((value) => typeof value === "string" && wanted.has(value));
  };
}
