import { arrayOf } from "../catalog/pg-types.ts";
import { quoteName } from "../common/names.ts";
import type { Relationship } from "../model/types.ts";
import type { Selection } from "../request/selections.ts";
import { EVERY_ROW } from "./scope.ts";
import { relatedText } from "./select.ts";
import { type SqlSettings, type Statement, StatementBuilder } from "./statement.ts";

/**
 * Follows a relationship from many of an action's output objects at once. It is supplied with one
 * array for each mapped field, and returns one row for each object, in order.
 */
export function actionJoinStatement(
  settings: SqlSettings,
  relationship: Relationship,
  selection: Selection,
): Statement {
  const sql = new StatementBuilder(settings);
  const keys = { alias: sql.alias(), scope: EVERY_ROW };
  const arrays = relationship.mapping.map(({ to }, index) =>
    sql.bind({ kind: "supplied", index }, arrayOf(to.type)),
  );
  const names = relationship.mapping.map(({ from }) => quoteName(from));
  return sql.finish(
    `select ${relatedText(sql, keys, relationship, selection)} as result ` +
      `from unnest(${arrays.join(", ")}) with ordinality ${keys.alias} (${names.join(", ")}, "#position") ` +
      `order by ${keys.alias}."#position"`,
  );
}
