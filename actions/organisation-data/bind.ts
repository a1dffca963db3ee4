import { type RawBuilder, sql } from "kysely";

/** Our own SQL, in which `:name` stands for an id or a list of ids. They go as parameters. */
export function bind<Row = unknown>(
  text: string,
  ids: Record<string, string | string[]>,
): RawBuilder<Row> {
  const placeholder = new RegExp(`(?<!:):(${Object.keys(ids).join("|")})\\b`);
  const parts = text.split(placeholder).map((part, index) => {
    if (index % 2 === 0) return sql.raw(part);
    const value = ids[part];
    return Array.isArray(value) ? sql`${value}::uuid[]` : sql`${value}::uuid`;
  });
  return sql<Row>`${sql.join(parts, sql``)}`;
}
