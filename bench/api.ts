// Times the ten most used reads through GraphQL, auth included, beside their own SQL.
import pg from "pg";
import { printProgress } from "../cli/output.ts";
import { product } from "../tests/support/product.ts";
import { onEstate } from "./support/estate/index.ts";
import {
  type Client,
  type Person,
  answeringClients,
  largePartner,
  signIn,
} from "./support/estate/people.ts";
import { median, rounded } from "./support/figures.ts";
import { GraphqlConnection, requestBytes } from "./support/graphql-connection.ts";
import {
  type PageReads,
  type Use,
  type Variables,
  loadPageReads,
  runBare,
} from "./support/page-reads.ts";
import { attentionFilter, findingPageVariables } from "./support/page-variables.ts";

const LIMITS = { any: 6, slow: 1.5 };
const SLOW_MS = 3;
const CLIENTS = 10;
const ROUNDS = 7;
const TURN_MS = 60;
const WARM_UP_MS = 400;

type VariablesFor = (client: Client, person: Person) => Variables;

/** What every page, the home page, a project, a questionnaire and a scan's findings open with. */
const READS: Record<string, VariablesFor> = {
  UnreadCount: () => ({}),
  AttentionItems: (_client, person) => ({ where: attentionFilter(person), limit: 5 }),
  Countdowns: () => ({}),
  RecentProjects: () => ({}),
  Project: ({ assessmentId }) => ({ id: assessmentId }),
  Timeline: ({ assessmentId }) => ({ projectId: assessmentId, limit: 20 }),
  Messages: ({ assessmentId }) => ({ projectId: assessmentId, limit: 20 }),
  Answers: ({ assessmentId }) => ({ projectId: assessmentId }),
  ScanningDashboard: ({ scanningId }) => ({ projectId: scanningId }),
  FindingPage: ({ scanningId }) => findingPageVariables(scanningId ?? 0),
};

interface Figures {
  graphql_ms: number;
  sql_ms: number;
  ratio: number;
  /** Against the SQL planned afresh each time. `ratio` prepares it where the engine does. */
  unprepared_ratio: number;
}

/** One use of a read, in each way, with the text that all must give. */
interface Call {
  graphql: () => Promise<string>;
  sql: () => Promise<string>;
  unprepared: () => Promise<string>;
  expected: string;
}

interface Setting {
  reads: PageReads;
  database: pg.Client;
  server: GraphqlConnection;
}

async function callOf({ reads, database, server }: Setting, use: Use): Promise<Call> {
  const request = requestBytes(use);
  const statements = reads.statementsOf(use);
  const unnamed = statements.map((statement) => ({ ...statement, name: undefined }));
  return {
    graphql: () => server.send(request),
    sql: () => runBare(database, statements),
    unprepared: () => runBare(database, unnamed),
    expected: await runBare(database, statements),
  };
}

/** Each read of some of the large partner's clients, by their own people and by the partner's. */
async function gatherCalls(setting: Setting): Promise<Map<string, Call[]>> {
  const partnerId = await largePartner();
  const clients = (await answeringClients())
    .filter((client) => client.partnerId === partnerId && client.scanningId)
    .slice(0, CLIENTS);
  const calls = new Map<string, Call[]>();
  for (const client of clients) {
    const people = [await signIn("customer", client.id), await signIn("partner-admin", partnerId)];
    for (const [name, variablesFor] of Object.entries(READS)) {
      for (const person of people) {
        const use = {
          read: setting.reads.named(name),
          person,
          variables: variablesFor(client, person),
        };
        const label = `${name} as ${person.role}`;
        calls.set(label, [...(calls.get(label) ?? []), await callOf(setting, use)]);
      }
    }
  }
  return calls;
}

/** Mean milliseconds for calls made one after another, going round them all for at least `ms`. */
async function timeTurn(
  calls: Call[],
  way: Exclude<keyof Call, "expected">,
  ms = TURN_MS,
): Promise<number> {
  const start = performance.now();
  let count = 0;
  do {
    for (const call of calls) {
      const text = await call[way]();
      if (text !== call.expected) throw new Error(`Expected ${call.expected}\nand got ${text}`);
    }
    count += calls.length;
  } while (performance.now() - start < ms);
  return (performance.now() - start) / count;
}

/** The ways take turns, so that all meet any noise. */
async function timeRead(calls: Call[]): Promise<Figures> {
  const rounds: Figures[] = [];
  while (rounds.length < ROUNDS) {
    const sql_ms = await timeTurn(calls, "sql");
    const graphql_ms = await timeTurn(calls, "graphql");
    const unprepared_ratio = graphql_ms / (await timeTurn(calls, "unprepared"));
    rounds.push({ graphql_ms, sql_ms, ratio: graphql_ms / sql_ms, unprepared_ratio });
  }
  const typical = (figure: keyof Figures): number =>
    rounded(median(rounds.map((round) => round[figure])));
  return {
    graphql_ms: typical("graphql_ms"),
    sql_ms: typical("sql_ms"),
    ratio: typical("ratio"),
    unprepared_ratio: typical("unprepared_ratio"),
  };
}

async function timeReads(setting: Setting): Promise<Record<string, Figures>> {
  const all = await gatherCalls(setting);
  printProgress("Warming up");
  for (const calls of all.values()) {
    await timeTurn(calls, "sql");
    await timeTurn(calls, "graphql", WARM_UP_MS);
  }
  const figures: Record<string, Figures> = {};
  for (const [label, calls] of all) {
    const found = await timeRead(calls);
    const limit = found.sql_ms >= SLOW_MS ? LIMITS.slow : LIMITS.any;
    const verdict = `${found.ratio <= limit ? "within" : "OVER"} its limit of ${limit}`;
    printProgress(
      `${label}: ${found.graphql_ms} ms over ${found.sql_ms} is ${found.ratio}, ${verdict}`,
    );
    figures[label] = found;
  }
  return figures;
}

/** `ratio` is the worst of any read, and `slow_ratio` the worst of those whose SQL takes 3 ms. */
export function measure(): Promise<{ ratio: number }> {
  return onEstate(async () => {
    const database = new pg.Client(product().databaseUrl);
    await database.connect();
    const setting = {
      reads: await loadPageReads(),
      database,
      server: await GraphqlConnection.open(),
    };
    const reads = await timeReads(setting).finally(() => {
      setting.server.close();
      return database.end();
    });
    const all = Object.values(reads);
    const slow = all.filter(({ sql_ms }) => sql_ms >= SLOW_MS);
    return {
      ratio: Math.max(...all.map(({ ratio }) => ratio)),
      limit: LIMITS.any,
      slow_ratio: Math.max(0, ...slow.map(({ ratio }) => ratio)),
      slow_limit: LIMITS.slow,
      unprepared_ratio: Math.max(...all.map(({ unprepared_ratio }) => unprepared_ratio)),
      reads,
    };
  });
}
