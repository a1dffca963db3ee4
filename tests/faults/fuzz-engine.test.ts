import { afterAll, beforeAll, test } from "vitest";
import { useDatabase } from "../../embedded/engine/testing/database.ts";
import { NORTH, SOUTH, coach, member } from "../../embedded/engine/testing/fixture.ts";
import { ADMIN } from "../../embedded/engine/testing/server.ts";
import { NO_TIMEOUT, type Target, fuzz } from "./fuzz/campaign.ts";
import { CappedProcess } from "./fuzz/capped-process.ts";

const QUERIES = [
  `query Boards($prefix: String = "#") {
    board(where: { _or: [{ title: { _ilike: "%a%" } }, { due: { _gte: "2030-01-01" } }] },
      order_by: [{ title: asc }], distinct_on: [title], limit: 5, offset: 0) {
      ...Parts
      name: label(args: { prefix: $prefix })
      cards(where: { points: { _in: [3, 5] } }) @include(if: true) { id __typename }
    }
  }
  fragment Parts on board { id mood tags settings total { points } }`,
  `{ card_aggregate(where: { author: { _like: "n%" }, board: { mood: { _eq: "calm" } } }) {
      aggregate { count(columns: [points], distinct: true) sum { points } } nodes { id } }
    board_by_pk(id: 1) { title } }`,
  `mutation { insert_board_one(object: { title: "New", tags: ["a"], settings: { a: [1] },
      due: "2030-01-01", budget: 1.5 }) { id shout }
    update_card(where: { id: { _eq: 1 } }, _set: { points: 4 }) { affected_rows } }`,
  `{ __type(name: "board") { fields { name type { kind ofType { name } } } } }`,
];

const REQUESTS = [
  {
    query: `query Some($where: board_bool_exp, $order: [board_order_by!], $limit: Int) {
      board(where: $where, order_by: $order, limit: $limit) { id } }`,
    operationName: "Some",
    variables: {
      where: {
        _and: [{ team_id: { _in: [NORTH] } }, { _not: { budget: { _gt: 1.5 } } }],
        title: { _like: "P%" },
        due: { _is_null: false },
      },
      order: [{ due: "desc_nulls_last" }],
      limit: 2,
    },
  },
  {
    query:
      "mutation ($rows: [board_insert_input!]!) { insert_board(objects: $rows) { affected_rows } }",
    variables: {
      rows: [{ title: "New", mood: "busy", tags: ["a"], settings: { a: 1 }, due: "2030-01-01" }],
    },
  },
];

const headerLines = (session: Record<string, string>): string =>
  Object.entries(session)
    .map(([name, value]) => `${name}=${value}\n`)
    .join("");

const CONVERSATION = [
  { type: "connection_init", payload: { headers: { ...ADMIN, ...member(NORTH) } } },
  { type: "subscribe", id: "1", payload: { query: "subscription { card(limit: 2) { id } }" } },
  { type: "subscribe", id: "2", payload: REQUESTS[0] },
  { type: "ping", payload: {} },
  { type: "complete", id: "2" },
];

const TARGETS: Target[] = [
  { name: "query", fixtures: QUERIES, share: 3 },
  {
    name: "request with variables",
    fixtures: REQUESTS.map((each) => JSON.stringify(each)),
    share: 3,
  },
  { name: "set of headers", fixtures: [member(NORTH), coach(NORTH, SOUTH)].map(headerLines) },
  {
    name: "socket conversation",
    fixtures: [CONVERSATION.map((message) => JSON.stringify(message)).join("\n")],
  },
];

const database = useDatabase();
let engine: CappedProcess;

beforeAll(() => {
  engine = new CappedProcess(new URL("./fuzz/engine.ts", import.meta.url), [database.url]);
});
afterAll(() => engine.stop());

test.each(TARGETS)(
  "a mutated $name is answered or clearly refused",
  (target) => fuzz(engine, target),
  NO_TIMEOUT,
);
