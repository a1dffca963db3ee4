import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { withConnection } from "../execute/database.ts";
import { useDatabase } from "../testing/database.ts";
import { member, NORTH, SOUTH } from "../testing/fixture.ts";
import { ADMIN, refused, startServer, type TestServer } from "../testing/server.ts";

const database = useDatabase();
let server: TestServer;
beforeAll(async () => {
  server = await startServer(database.url);
});
afterAll(() => server.stop());

const CHECK_FAILED = "check constraint of an insert/update permission has failed";
const asMember = (query: string, variables?: object) => server.ask(query, member(NORTH), variables);
const setPoints = (points: number) =>
  asMember(
    `mutation { update_card_by_pk(pk_columns: {id: 1}, _set: {points: ${points}}) { points } }`,
  );
const allPoints = async () =>
  (await database.sql("select array_agg(points order by id) as points from card")).rows[0].points;

test("inserts enum, array, jsonb and date values, beside presets and generated columns", async () => {
  const query = `mutation ($mood: mood!) {
    insert_board_one(object: {title: "New", mood: $mood, tags: ["a"], settings: {x: [1]}, due: "2031-02-03"})
    { __typename id team_id shout mood tags settings due } }`;
  expect(await asMember(query, { mood: "busy" })).toEqual({
    data: {
      insert_board_one: {
        __typename: "board",
        id: 4,
        team_id: NORTH,
        shout: "NEW",
        mood: "busy",
        tags: ["a"],
        settings: { x: [1] },
        due: "2031-02-03",
      },
    },
  });
});

test("any text survives being written, returned and filtered on", async () => {
  const awkward = fc.constantFrom(..."\"'\\{},$1 \n;é😀", "NULL", "--");
  const text = fc.string({ unit: awkward });
  const insert = `mutation ($title: String!, $tags: [String!]!, $settings: jsonb) {
    row: insert_board_one(object: {title: $title, tags: $tags, settings: $settings})
    { title tags settings cards { id } } }`;
  const find = `query ($title: String!, $tags: [String!]!) {
    board(where: {title: {_in: [$title]}, tags: {_eq: $tags}}, limit: 1) { title } }`;
  const property = fc.asyncProperty(text, fc.array(text), async (title, tags) => {
    const row = { title, tags, settings: { [title]: tags } };
    expect(await asMember(insert, row)).toEqual({ data: { row: { ...row, cards: [] } } });
    expect(await asMember(find, { title, tags })).toEqual({ data: { board: [{ title }] } });
  });
  await fc.assert(property, { seed: 2, numRuns: 60 });
});

test("keeps every digit of a long number", async () => {
  const digits = "12345678901234567890.123456789";
  const query =
    'mutation ($n: numeric) { insert_board_one(object: {title: "x", budget: $n}) { budget } }';
  const body = `{"query": ${JSON.stringify(query)}, "variables": {"n": ${digits}}}`;
  const response = await server.post(body, { ...ADMIN, ...member(NORTH) });
  expect(await response.text()).toBe(`{"data":{"insert_board_one":{"budget":${digits}}}}`);
});

test("a trigger fills a NOT NULL column from hasura.user", async () => {
  const query = `mutation { insert_card_one(object: {id: 9, board_id: 1, team_id: "${NORTH}"}) { author } }`;
  expect(await asMember(query)).toEqual({ data: { insert_card_one: { author: "1" } } });
});

test("shows a trigger's class 22 message, and reports any other without showing it", async () => {
  expect(await setPoints(-1)).toEqual(refused("data-exception", "Points cannot be negative."));
  expect(server.faults).toEqual([]);
  expect(await setPoints(13)).toEqual(refused("unexpected", "database query error"));
  expect(server.faults).toMatchObject([{ cause: { message: "A private reason." } }]);
});

test("one row that fails its check undoes every root field", async () => {
  const query = `mutation {
    delete_card_by_pk(id: 1) { id }
    insert_card(objects: [
      {id: 8, board_id: 1, team_id: "${NORTH}"}, {id: 9, board_id: 3, team_id: "${SOUTH}"}
    ]) { affected_rows } }`;
  const path = "$.selectionSet.insert_card.args.objects";
  expect(await asMember(query)).toEqual(refused("permission-error", CHECK_FAILED, path));
  expect(await allPoints()).toEqual([3, 5, 8]);
});

test("a check that comes out null fails", async () => {
  const query =
    "mutation ($p: Int) { update_card(where: {}, _set: {points: $p}) { affected_rows } }";
  expect(await asMember(query)).toEqual(refused("permission-error", CHECK_FAILED));
});

test("an upsert skips a row that the update filter hides", async () => {
  const query = `mutation { insert_card(
    objects: {id: 3, board_id: 1, team_id: "${NORTH}", points: 1}
    on_conflict: {constraint: card_pkey, update_columns: [points]}) { affected_rows } }`;
  expect(await asMember(query)).toEqual({ data: { insert_card: { affected_rows: 0 } } });
  expect(await allPoints()).toEqual([3, 5, 8]);
});

test("a role that cannot update may still ignore conflicts", async () => {
  const query = `mutation {
    insert_board(objects: {title: "x"}, on_conflict: {constraint: board_pkey}) { affected_rows } }`;
  expect(await asMember(query)).toEqual({ data: { insert_board: { affected_rows: 1 } } });
});

test("returned relationships show the state after the write", async () => {
  const query = `mutation { update_card(where: {id: {_eq: 1}}, _inc: {points: 20}) {
    __typename affected_rows returning { board { total { points } } } } }`;
  expect(await asMember(query)).toEqual({
    data: {
      update_card: {
        __typename: "card_mutation_response",
        affected_rows: 1,
        returning: [{ board: { total: { points: 28 } } }],
      },
    },
  });
});

test("an update tests its filter again after waiting for a lock", async () => {
  await withConnection(database.url, async (other) => {
    await other.query("begin; update card set is_editable = false where id = 1");
    const update = setPoints(7);
    await vi.waitUntil(
      async () => (await database.sql("select from pg_locks where not granted")).rowCount,
      { timeout: 20_000 },
    );
    await other.query("commit");
    expect(await update).toEqual({ data: { update_card_by_pk: null } });
  });
  expect(await allPoints()).toEqual([3, 5, 8]);
});

test("inserting no objects changes nothing", async () => {
  const query = "mutation { insert_card(objects: []) { affected_rows returning { id } } }";
  expect(await asMember(query)).toEqual({
    data: { insert_card: { affected_rows: 0, returning: [] } },
  });
});

test.each(["id: 1", 'shout: "X"', `team_id: "${SOUTH}"`])(
  "does not offer {%s} for insert",
  async (field) => {
    const response = await asMember(`mutation { insert_board_one(object: {${field}}) { id } }`);
    expect(response).toMatchObject({
      errors: [{ message: expect.stringContaining("not found in type") }],
    });
  },
);
