import fc from "fast-check";
import pg from "pg";
import { afterAll, beforeAll, expect, test } from "vitest";
import { quoteName } from "../common/names.ts";
import { Planner } from "../execute/planner.ts";
import { readModel } from "../model/read-model.ts";
import { parameterValues } from "../sql/statement.ts";
import { useDatabase } from "../testing/database.ts";
import {
  coach,
  EAST,
  fixtureMetadata,
  member,
  NORTH,
  ROWS_SQL,
  SOUTH,
} from "../testing/fixture.ts";
import { interestsOf } from "./interests.ts";
import { CHANNEL, installTriggers } from "./triggers.ts";
import { readWatchList, type WatchList } from "./watch-list.ts";

const database = useDatabase();
let client: pg.Client;
let planner: Planner;
let watchList: WatchList;
beforeAll(async () => {
  client = new pg.Client(database.url);
  await client.connect();
  const model = await readModel(fixtureMetadata(), client);
  planner = new Planner(model, false);
  watchList = await readWatchList(model, client);
  await installTriggers(client, watchList.announced);
  await client.query(`listen ${CHANNEL}`);
});
afterAll(() => client.end());

type Notice = { schema: string; name: string; keys?: Record<string, string[]> };

/** A connection hears its own notifications before its statement completes. */
async function write(sql: string): Promise<Notice[]> {
  await client.query("select");
  const notices: Notice[] = [];
  client.on("notification", ({ payload }) => notices.push(JSON.parse(payload ?? "")));
  await client.query(sql);
  client.removeAllListeners("notification");
  return notices;
}

function watch(fields: string, variables: Record<string, string>) {
  const session = { role: variables["x-hasura-role"] ?? "admin", variables };
  const [step] = planner.plan(session.role, {
    query: `subscription { ${fields} }`,
    variables: {},
  }).steps;
  if (step?.kind !== "read") throw new Error("Expected a read.");
  const { statement } = step;
  const interests = interestsOf(statement, session, watchList);
  return {
    fetch: async () =>
      (await client.query(statement.text, parameterValues(statement, session))).rows,
    isWokenBy: (notices: Notice[]) =>
      notices.some(({ schema, name, keys }) =>
        interests.get(quoteName(schema, name))?.some((matters) => matters(keys ?? {})),
      ),
  };
}

test.each([
  ["card { id }", member(NORTH), false],
  ["card { id }", member(SOUTH), true],
  ["card { id }", coach(NORTH, EAST), false],
  ["card { id }", coach(NORTH, SOUTH), true],
  [`card(where: {team_id: {_eq: "${NORTH}"}}) { id }`, coach(NORTH, SOUTH), false],
  ["user { id }", member(SOUTH), false],
  ["board { cards { id } }", member(NORTH), false],
  ["board_total { points }", member(NORTH), false],
  ["board_total { points }", member(SOUTH), true],
  ["team_rank { place }", member(NORTH), true],
  ["card_count { cards }", member(EAST), true],
])(
  "for %s in session %j, a write to one of South's cards matters: %s",
  async (fields, session, matters) => {
    const notices = await write("update card set points = 1 where id = 3");
    expect(watch(fields, session).isWokenBy(notices)).toBe(matters);
  },
);

test("a statement that touches no row announces nothing", async () => {
  expect(await write("update card set points = 1 where false")).toEqual([]);
});

test("no write changes a result without waking its query", async () => {
  const ordered = "(order_by: {id: asc})";
  const watched = [
    watch(`card${ordered} { points board { title } }`, member(NORTH)),
    watch(
      `board${ordered} { member_count total { points } cards${ordered} { id } }`,
      member(SOUTH),
    ),
    watch(
      "board(where: {cards: {points: {_gt: 3}}}, order_by: {id: asc}) { id }",
      coach(NORTH, EAST),
    ),
    watch("board(where: {_not: {cards: {}}}, order_by: {id: asc}) { id }", member(NORTH)),
    watch("card(order_by: [{board: {title: asc}}, {id: asc}]) { id }", coach(NORTH, SOUTH)),
    watch(`board_total${ordered} { points }`, member(NORTH.replaceAll("-", ""))),
    watch(`card${ordered} { id }`, { "x-hasura-role": "reviewer" }),
    watch("team_rank { place }", member(SOUTH)),
    watch("card_count(order_by: {cards: asc}) { cards }", member(EAST)),
  ];
  const id = fc.integer({ min: 1, max: 4 });
  const team = fc.constantFrom(NORTH, SOUTH, EAST);
  const statement = fc.tuple(id, id, team).chain(([a, b, teamId]) =>
    fc.constantFrom(
      `update card set points = ${b} where id = ${a}`,
      `delete from card where id = ${a}`,
      `insert into card (id, board_id, team_id, points) select ${a}, id, team_id, 7 from board where id = ${b}
       on conflict (id) do update set board_id = excluded.board_id, team_id = excluded.team_id`,
      `update board set is_public = not is_public, title = '${b}' where id = ${a}`,
      `delete from board where id = ${a}`,
      `insert into board (team_id, title) values ('${teamId}', 'New')`,
      `update "user" set team_id = '${teamId}' where id = ${a}`,
      `update team set name = '${a > 2 ? "North" : "Other"}' where id = '${teamId}'`,
    ),
  );
  const fetchAll = async () => {
    const results: string[] = [];
    for (const query of watched) results.push(JSON.stringify(await query.fetch()));
    return results;
  };

  const property = fc.asyncProperty(fc.array(statement, { minLength: 6 }), async (statements) => {
    await client.query(ROWS_SQL);
    let before = await fetchAll();
    for (const sql of statements) {
      const notices = await write(sql);
      const after = await fetchAll();
      watched.forEach((query, index) => {
        if (after[index] !== before[index])
          expect(query.isWokenBy(notices), `query ${index}`).toBe(true);
      });
      before = after;
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 20 });
});
