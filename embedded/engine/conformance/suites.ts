import { randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import Fastify, { type FastifyInstance } from "fastify";
import type pg from "pg";
import { type JsonObject, parseJson, stringifyJson } from "../common/json.ts";
import { quoteName } from "../common/names.ts";
import { createEngine } from "../engine.ts";
import { withConnection } from "../execute/database.ts";
import type { Metadata } from "../metadata/types.ts";
import { difference } from "./compare.ts";
import { selectedKeys } from "./selected-keys.ts";

interface Step {
  session?: Record<string, string>;
  query: string;
  variables?: JsonObject;
  operationName?: string;
  expect: JsonObject;
}

interface Suite {
  settings?: { stringify_numeric_types?: boolean };
  schema_sql: string;
  values_sql?: string;
  metadata: Metadata;
  cases: { name: string; steps: Step[] }[];
}

export interface CaseResult {
  name: string;
  /** Absent when the case passed. */
  failure?: string;
}

const ADMIN_SECRET = randomUUID();

/** Runs each suite file in `directory` in an empty database of its own. */
export async function* runConformanceSuites(
  directory: string,
  createDatabase: () => Promise<string>,
): AsyncGenerator<CaseResult> {
  const files = (await readdir(directory)).filter((file) => file.endsWith(".json")).sort();
  for (const file of files) {
    const suite = parseJson(await readFile(path.join(directory, file), "utf8")) as unknown as Suite;
    const results = await runSuite(suite, await createDatabase()).catch((error: unknown) =>
      suite.cases.map(({ name }) => ({
        name,
        failure: `the suite did not start: ${String(error)}`,
      })),
    );
    for (const result of results) yield { ...result, name: `${file}: ${result.name}` };
  }
}

async function runSuite(suite: Suite, databaseUrl: string): Promise<CaseResult[]> {
  await withConnection(databaseUrl, applySettings);
  await withConnection(databaseUrl, (client) => client.query(suite.schema_sql));
  const engine = await createEngine({
    databaseUrl,
    metadata: suite.metadata,
    env: {},
    adminSecret: ADMIN_SECRET,
    stringifyNumericTypes: suite.settings?.stringify_numeric_types,
  });
  const app = Fastify();
  try {
    await app.register(engine.routes);
    const results: CaseResult[] = [];
    for (const { name, steps } of suite.cases) {
      await withConnection(databaseUrl, (client) => client.query(suite.values_sql ?? ""));
      results.push({ name, failure: await firstFailure(app, steps) });
    }
    return results;
  } finally {
    await app.close();
    await engine.close();
  }
}

async function applySettings(client: pg.Client): Promise<void> {
  const database = quoteName(client.database ?? "");
  await client.query(`alter database ${database} set timezone = 'UTC'`);
  await client.query(`alter database ${database} set lc_monetary = 'C'`);
}

async function firstFailure(app: FastifyInstance, steps: Step[]): Promise<string | undefined> {
  for (const [index, step] of steps.entries()) {
    const { query, variables = null, operationName = null, expect: expected } = step;
    const response = await app.inject({
      method: "POST",
      url: "/v1/graphql",
      headers: {
        ...step.session,
        "content-type": "application/json",
        "x-hasura-admin-secret": ADMIN_SECRET,
      },
      payload: stringifyJson({ query, variables, operationName }),
    });
    const keys =
      "data" in expected ? new Map([["data", selectedKeys(query, step.operationName)]]) : undefined;
    const found = difference(parseJson(response.body), expected, keys);
    if (found) return `step ${index + 1}, ${found}`;
  }
  return undefined;
}
