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
const ROUNDS = 9;
const TURN_MS = 60;
const WARM_UP_ROUNDS = 4;

type Viewer = [Client, Person];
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
  sql_ms: number;
  graphql_ms: number;
  ratio: number;
}

/** One request, with the text that it must give. */
interface Call {
  send: () => Promise<string>;
  expected: string;
}

/** Mean milliseconds for calls made one after another, going round them all for a whole turn. */
async function timeTurn(calls: Call[]): Promise<number> {
  const start = performance.now();
  let count = 0;
  do {
    for (const { send, expected } of calls) {
      const text = await send();
      if (text !== expected) throw new Error(`Expected ${expected}\nand got ${text}`);
    }
    count += calls.length;
  } while (performance.now() - start < TURN_MS);
  return (performance.now() - start) / count;
}

/** The two ways take turns, so that both meet any noise. */
async function timeRead(reads: PageReads, database: pg.Client, uses: Use[]): Promise<Figures> {
  const server = await GraphqlConnection.open();
  const [bare, served]: [Call[], Call[]] = [[], []];
  for (const use of uses) {
    const statements = reads.statementsOf(use);
    const expected = await runBare(database, statements);
    bare.push({ send: () => runBare(database, statements), expected });
    const request = requestBytes(use);
    served.push({ send: () => server.send(request), expected });
  }
  const rounds: Figures[] = [];
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS) {
    const [sql_ms, graphql_ms] = [await timeTurn(bare), await timeTurn(served)];
    rounds.push({ sql_ms, graphql_ms, ratio: graphql_ms / sql_ms });
  }
  server.close();
  const typical = (figure: keyof Figures): number =>
    rounded(median(rounds.slice(WARM_UP_ROUNDS).map((round) => round[figure])));
  return { sql_ms: typical("sql_ms"), graphql_ms: typical("graphql_ms"), ratio: typical("ratio") };
}

async function timeReads(database: pg.Client): Promise<Record<string, Figures>> {
  const reads = await loadPageReads();
  const partnerId = await largePartner();
  const clients = (await answeringClients())
    .filter((client) => client.partnerId === partnerId && client.scanningId)
    .slice(0, CLIENTS);
  const viewers = { customer: [] as Viewer[], partner: [] as Viewer[] };
  for (const client of clients) {
    viewers.customer.push([client, await signIn("customer", client.id)]);
    viewers.partner.push([client, await signIn("partner-admin", partnerId)]);
  }

  const figures: Record<string, Figures> = {};
  for (const [name, variablesFor] of Object.entries(READS)) {
    for (const [viewer, pairs] of Object.entries(viewers)) {
      const read = reads.named(name);
      const uses = pairs.map(([client, person]) => ({
        read,
        person,
        variables: variablesFor(client, person),
      }));
      const found = await timeRead(reads, database, uses);
      figures[`${name} as ${viewer}`] = found;
      printProgress(
        `${name} as ${viewer}: ${found.graphql_ms} ms over ${found.sql_ms} ms is ${found.ratio}`,
      );
    }
  }
  return figures;
}

/** `ratio` is the worst of any read, and `slow_ratio` the worst of those whose SQL takes 3 ms. */
export function measure(): Promise<{ ratio: number }> {
  return onEstate(async () => {
    const database = new pg.Client(product().databaseUrl);
    await database.connect();
    const reads = await timeReads(database).finally(() => database.end());
    const all = Object.values(reads);
    const worstOf = (some: Figures[]): number => Math.max(0, ...some.map(({ ratio }) => ratio));
    return {
      ratio: worstOf(all),
      limit: LIMITS.any,
      slow_ratio: worstOf(all.filter(({ sql_ms }) => sql_ms >= SLOW_MS)),
      slow_limit: LIMITS.slow,
      reads,
    };
  });
}
