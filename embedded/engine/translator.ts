import type { JsonObject } from "./common/json.ts";
import type { Session } from "./common/session.ts";
import type { SchemaOptions } from "./engine.ts";
import { type Values, withConnection } from "./execute/database.ts";
import { Planner } from "./execute/planner.ts";
import { PreparedNames } from "./execute/prepared-names.ts";
import { readModel } from "./model/read-model.ts";
import { parameterValues } from "./sql/statement.ts";

/** One root field's SQL, as `pg` takes it. It gives one row, whose `result` is the field's JSON. */
export interface RootStatement {
  key: string;
  /** Set where the engine would prepare it. */
  name: string | undefined;
  text: string;
  values: Values;
}

/** Root fields that are no reads of the database, such as actions, are left out. */
export type Translate = (session: Session, query: string, variables: JsonObject) => RootStatement[];

/** Shows the SQL that the engine would send, for explaining it or timing it alone. */
export async function createTranslator(options: SchemaOptions): Promise<Translate> {
  const { databaseUrl, metadata } = options;
  const model = await withConnection(databaseUrl, (client) => readModel(metadata, client));
  const planner = new Planner(model, false);
  const names = new PreparedNames();
  return (session, query, variables) =>
    planner.plan(session.role, { query, variables }).steps.flatMap((step) => {
      if (step.kind !== "read") return [];
      const { key, statement } = step;
      const values = parameterValues(statement, session);
      return [{ key, name: names.of(statement), text: statement.text, values }];
    });
}
