// The pages' own queries and subscriptions, and the SQL that the engine makes of them.
import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { formatDocument } from "@urql/core";
import { type DocumentNode, OperationTypeNode, getOperationAST, print } from "graphql";
import type pg from "pg";
import {
  type RootStatement,
  type Translate,
  createTranslator,
  loadMetadata,
} from "#embedded/engine";
import { readOperations } from "../../cli/codegen/operations.ts";
import { METADATA_DIRECTORY, ROOT } from "../../cli/paths.ts";
import { product } from "../../tests/support/product.ts";
import type { Person } from "./estate/people.ts";

export type Variables = Parameters<Translate>[2];

export interface PageRead {
  name: string;
  path: string;
  roles: string[];
  document: DocumentNode;
  /** As the browser sends it. */
  text: string;
  /** The same, with a subscription made a query. */
  query: string;
}

/** One person's use of a read. */
export interface Use {
  read: PageRead;
  person: Person;
  variables: Variables;
}

export interface PageReads {
  all: PageRead[];
  named: (name: string) => PageRead;
  statementsOf: (use: Use) => RootStatement[];
}

async function readAll(): Promise<PageRead[]> {
  const folder = path.join(ROOT, "web");
  const paths = (await readdir(folder, { recursive: true })).filter((file) =>
    file.endsWith(".graphql"),
  );
  const files = await Promise.all(
    paths.sort().map(async (file) => ({
      path: file,
      text: await readFile(path.join(folder, file), "utf8"),
    })),
  );
  return readOperations(files).flatMap(({ operations, ...file }) =>
    operations.flatMap(([name, document]) => {
      if (getOperationAST(document)?.operation === OperationTypeNode.MUTATION) return [];
      const text = print(formatDocument(document));
      return [{ ...file, name, document, text, query: text.replace(/^subscription/m, "query") }];
    }),
  );
}

export async function loadPageReads(): Promise<PageReads> {
  const all = await readAll();
  const metadata = await loadMetadata(METADATA_DIRECTORY);
  const translate = await createTranslator({ databaseUrl: product().databaseUrl, metadata });
  return {
    all,
    named(name) {
      const found = all.find((read) => read.name === name);
      if (!found) throw new Error(`No page has an operation named ${name}.`);
      return found;
    },
    statementsOf: ({ read, person, variables }) => translate(person.session, read.query, variables),
  };
}

/** Sends a read's SQL straight to Postgres, and gives the text that GraphQL should answer with. */
export async function runBare(
  database: pg.Pool | pg.Client,
  statements: RootStatement[],
): Promise<string> {
  const members: string[] = [];
  for (const { key, name, text, values } of statements) {
    const { rows } = await database.query<{ result: string }>({ name, text, values });
    members.push(`"${key}":${rows[0]?.result}`);
  }
  return `{"data":{${members.join(",")}}}`;
}
