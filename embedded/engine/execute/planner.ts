import { type GraphQLSchema, OperationTypeNode } from "graphql";
import { LRUCache } from "lru-cache";
import { type ActionPlan, planAction } from "../actions/plan.ts";
import { invalid } from "../common/errors.ts";
import { stringifyJson } from "../common/json.ts";
import { ADMIN_ROLE } from "../common/names.ts";
import type { Model } from "../model/types.ts";
import { Introspector } from "../request/introspection.ts";
import { type GraphqlRequest, type Operation, parseOperation } from "../request/operation.ts";
import { readSelections, type Selection } from "../request/selections.ts";
import { buildRoleSchema, NO_QUERIES_FIELD, NO_QUERIES_MESSAGE } from "../schema/role-schema.ts";
import { type Root, rootOf } from "../schema/roots.ts";
import { type Mutation, mutationStatements } from "../sql/mutation.ts";
import { selectStatement } from "../sql/select.ts";
import type { SqlSettings, Statement } from "../sql/statement.ts";

/** How one root field is answered. */
export type Step = { key: string } & (
  | { kind: "constant"; text: string }
  | { kind: "read"; statement: Statement }
  | { kind: "write"; mutation: Mutation }
  | { kind: "action"; plan: ActionPlan }
);

export interface Plan {
  operation: OperationTypeNode;
  steps: Step[];
}

/** In characters of request and SQL, which is roughly proportional to memory. */
const CACHE_SIZE = 4_000_000;
const CACHE_LIMITS = { max: 2000, maxSize: CACHE_SIZE, maxEntrySize: CACHE_SIZE / 20 };

/** Never a role's name, so every unknown role shares one empty schema. */
const UNKNOWN_ROLE = "";

/** Turns requests into SQL. A plan holds no session values, so callers in one role share it. */
export class Planner {
  private readonly model: Model;
  private readonly stringifyNumericTypes: boolean;
  private readonly schemas = new Map<string, GraphQLSchema>();
  private readonly operations = new LRUCache<string, Operation>(CACHE_LIMITS);
  private readonly plans = new LRUCache<string, Plan>(CACHE_LIMITS);

  constructor(model: Model, stringifyNumericTypes: boolean) {
    this.model = model;
    this.stringifyNumericTypes = stringifyNumericTypes;
    // It holds every generated name, so building it now brings any clash to light.
    this.schema(ADMIN_ROLE);
  }

  plan(callerRole: string, request: GraphqlRequest): Plan {
    const role = this.model.roles.has(callerRole) ? callerRole : UNKNOWN_ROLE;
    const operationKey = JSON.stringify(request.operationName ?? null) + request.query;
    const key = stringifyJson([role, request.variables]) + operationKey;
    const cached = this.plans.get(key);
    if (cached) return cached;

    const operation = this.operations.get(operationKey) ?? parseOperation(request);
    this.operations.set(operationKey, operation, { size: operationKey.length });
    const plan = this.build(role, operation, request);
    // A mutation seldom comes twice with the same values, which may also be secrets.
    const isReusable = plan.steps.every(({ kind }) => kind === "read" || kind === "constant");
    if (isReusable) this.plans.set(key, plan, { size: key.length + textLength(plan) });
    return plan;
  }

  private schema(role: string): GraphQLSchema {
    const schema = this.schemas.get(role) ?? buildRoleSchema(this.model, role);
    this.schemas.set(role, schema);
    return schema;
  }

  private build(role: string, operation: Operation, request: GraphqlRequest): Plan {
    const schema = this.schema(role);
    const selections = readSelections(schema, operation, request.variables);
    const settings = { role, stringifyNumericTypes: this.stringifyNumericTypes };
    let introspector: Introspector | undefined;
    const steps = selections.map((selection) => {
      const root = rootOf(selection.field);
      if (root) return this.step(root, selection, settings);
      introspector ??= new Introspector(schema);
      return constantStep(selection, introspector);
    });
    const type = operation.definition.operation;
    if (
      type === OperationTypeNode.SUBSCRIPTION &&
      (steps.length !== 1 || steps[0]?.kind !== "read")
    ) {
      throw invalid("subscriptions must select one top level field");
    }
    return { operation: type, steps };
  }

  private step(root: Root, selection: Selection, settings: SqlSettings): Step {
    const { key } = selection;
    switch (root.kind) {
      case "action":
        return {
          key,
          kind: "action",
          plan: planAction(this.model, settings, root.action, selection),
        };
      case "insert":
      case "update":
      case "delete":
        return { key, kind: "write", mutation: mutationStatements(settings, root, selection) };
      default:
        return { key, kind: "read", statement: selectStatement(settings, root, selection) };
    }
  }
}

function constantStep(selection: Selection, introspector: Introspector): Step {
  const isPlaceholder = selection.name === NO_QUERIES_FIELD;
  const value = isPlaceholder ? NO_QUERIES_MESSAGE : introspector.resolve(selection);
  return { key: selection.key, kind: "constant", text: stringifyJson(value) };
}

function textLength({ steps }: Plan): number {
  let length = 0;
  for (const step of steps) {
    if (step.kind === "constant") length += step.text.length;
    if (step.kind === "read") length += step.statement.text.length;
  }
  return length;
}
