import type { ActionCaller, ActionContext } from "../actions/caller.ts";
import { shapeResult } from "../actions/result.ts";
import { refusal, required } from "../common/errors.ts";
import type { Session } from "../common/session.ts";
import type { Mutation } from "../sql/mutation.ts";
import { parameterValues, type Statement } from "../sql/statement.ts";
import type { Database, ResultRow, Runner } from "./database.ts";
import type { Plan, Step } from "./planner.ts";
import { clientError } from "./postgres-errors.ts";

export function dataResponse(members: [key: string, json: string][]): string {
  return `{"data":{${members.map(([key, json]) => `"${key}":${json}`).join(",")}}}`;
}

export function onlyRow(rows: ResultRow[]): ResultRow {
  return required(rows[0], "a statement's result");
}

/** Runs queries and mutations. Root fields run in order, and the first failure is the answer. */
export class Executor {
  private readonly database: Database;
  private readonly actions: ActionCaller;

  constructor(database: Database, actions: ActionCaller) {
    this.database = database;
    this.actions = actions;
  }

  async execute({ steps }: Plan, context: ActionContext): Promise<string> {
    const { session } = context;
    // A missing session variable must refuse the request before any part of it has run.
    for (const statement of steps.flatMap(statementsOf)) parameterValues(statement, session);

    const runSteps = async (shared?: Runner): Promise<string> => {
      const members: [string, string][] = [];
      for (const step of steps) members.push([step.key, await this.runStep(step, context, shared)]);
      return dataResponse(members);
    };
    const kinds = steps.map(({ kind }) => kind);
    const isOneTransaction = kinds.includes("write") && !kinds.includes("action");
    return isOneTransaction ? this.transaction(session, runSteps) : runSteps();
  }

  private async runStep(step: Step, context: ActionContext, shared?: Runner): Promise<string> {
    const { session } = context;
    switch (step.kind) {
      case "constant":
        return step.text;
      case "read":
        return onlyRow(await this.read(step.statement, session)).result;
      case "write": {
        const work = (run: Runner): Promise<string> => write(step.mutation, session, run);
        return shared ? work(shared) : this.transaction(session, work);
      }
      case "action": {
        const output = await this.actions.call(step.plan, context);
        return shapeResult(step.plan, output, (join, keys) => this.read(join, session, keys));
      }
    }
  }

  private async read(
    statement: Statement,
    session: Session,
    supplied?: string[],
  ): Promise<ResultRow[]> {
    try {
      return await this.database.read(statement, parameterValues(statement, session, supplied));
    } catch (error) {
      throw clientError(error);
    }
  }

  private async transaction(
    session: Session,
    work: (run: Runner) => Promise<string>,
  ): Promise<string> {
    try {
      return await this.database.transaction(session, work);
    } catch (error) {
      throw clientError(error);
    }
  }
}

async function write(mutation: Mutation, session: Session, run: Runner): Promise<string> {
  const { statement, readBack, errorPath } = mutation;
  try {
    const { result, allowed } = onlyRow(await run(statement, parameterValues(statement, session)));
    if (!allowed) {
      const message = "check constraint of an insert/update permission has failed";
      throw refusal("permission-error", message, errorPath);
    }
    if (!readBack) return result;
    return onlyRow(await run(readBack, parameterValues(readBack, session, [result]))).result;
  } catch (error) {
    throw clientError(error, errorPath);
  }
}

function statementsOf(step: Step): Statement[] {
  switch (step.kind) {
    case "constant":
      return [];
    case "read":
      return [step.statement];
    case "write":
      return [step.mutation.statement, step.mutation.readBack].filter(
        (found) => found !== undefined,
      );
    case "action":
      return [...step.plan.joins.values()].map(({ statement }) => statement);
  }
}
