import type { PgType } from "../catalog/pg-types.ts";
import { invalid, refusal } from "../common/errors.ts";
import { own } from "../common/json.ts";
import { MAX_PARAMETERS } from "../common/limits.ts";
import { quoteName } from "../common/names.ts";
import type { Session } from "../common/session.ts";
import type { Operand } from "../model/conditions.ts";
import type { ComputedField, Table } from "../model/types.ts";
import type { Scope } from "./scope.ts";

const SHORT_ARRAY_LENGTH = 200;

export type Parameter =
  | Operand
  | { kind: "whole-session" }
  /** A value that exists only after an earlier step, such as the rows a mutation changed. */
  | { kind: "supplied"; index: number };

export interface TableRead {
  table: Table;
  scope: Scope;
}

/** SQL that suits any session of one role. */
export interface Statement {
  text: string;
  parameters: Parameter[];
  /** The best plan for an array that may be long depends on its length, so it is made each time. */
  hasArrayParameter: boolean;
  reads: TableRead[];
  calls: ComputedField[];
}

export interface SqlSettings {
  role: string;
  stringifyNumericTypes: boolean;
}

/** A handful of values, such as a filter's statuses, which is what a prepared plan assumes. */
function isShortLiteral(parameter: Parameter): boolean {
  return parameter.kind === "literal" && (parameter.text ?? "").length <= SHORT_ARRAY_LENGTH;
}

/** Hands out aliases and parameters, and notes all that the statement depends on. */
export class StatementBuilder {
  readonly settings: SqlSettings;
  readonly reads: TableRead[] = [];
  readonly calls: ComputedField[] = [];
  private readonly parameters: Parameter[] = [];
  private readonly placeholders = new Map<string, string>();
  private hasArrayParameter = false;
  private aliasCount = 0;

  constructor(settings: SqlSettings) {
    this.settings = settings;
  }

  /** Not a GraphQL name, so that a reference to a whole row never means a served column. */
  alias(): string {
    this.aliasCount += 1;
    return quoteName(`#${this.aliasCount}`);
  }

  bind(parameter: Parameter, type: PgType): string {
    const key = type.sql + JSON.stringify(parameter);
    const known = this.placeholders.get(key);
    if (known) return known;
    const number = this.parameters.push(parameter);
    if (number > MAX_PARAMETERS) {
      throw invalid(`one field may carry at most ${MAX_PARAMETERS} different values`);
    }
    if (type.element && !isShortLiteral(parameter)) this.hasArrayParameter = true;
    const placeholder = `$${number}::${type.sql}`;
    this.placeholders.set(key, placeholder);
    return placeholder;
  }

  finish(text: string): Statement {
    const { parameters, hasArrayParameter, reads, calls } = this;
    return { text, parameters, hasArrayParameter, reads, calls };
  }
}

export function operandText(operand: Operand, { variables }: Session): string | null {
  if (operand.kind === "literal") return operand.text;
  const value = own(variables, operand.name);
  if (value === undefined)
    throw refusal("not-found", `missing session variable: "${operand.name}"`);
  return value;
}

export function parameterValues(
  { parameters }: Statement,
  session: Session,
  supplied: string[] = [],
): (string | null)[] {
  return parameters.map((parameter) => {
    if (parameter.kind === "whole-session") return JSON.stringify(session.variables);
    if (parameter.kind === "supplied") return supplied[parameter.index] ?? null;
    return operandText(parameter, session);
  });
}
