import type { PgType } from "../catalog/pg-types.ts";

/** How Hasura reads an argument or input field, where its GraphQL type does not tell. */
export interface InputRule {
  /** The value, or each item of a list of them, becomes Postgres text of this type. */
  pgType?: PgType;
  /** The value may be left out, but may not be null. */
  refusesNull?: boolean;
  paging?: "limit" | "offset";
}

export function withRule(rule: InputRule): { extensions: { rule: InputRule } } {
  return { extensions: { rule } };
}

export const NOT_NULL_IF_GIVEN = withRule({ refusesNull: true });

export function ruleOf(input: { extensions: Readonly<Record<string, unknown>> }): InputRule {
  return (input.extensions.rule as InputRule | undefined) ?? {};
}
