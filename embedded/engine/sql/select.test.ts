import fc from "fast-check";
import { buildClientSchema, getIntrospectionQuery, validateSchema } from "graphql";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { useDatabase } from "../testing/database.ts";
import { coach, member, NORTH, SOUTH } from "../testing/fixture.ts";
import { ADMIN, refused, startServer, type TestServer } from "../testing/server.ts";

const database = useDatabase();
let server: TestServer;
beforeAll(async () => {
  server = await startServer(database.url);
});
afterAll(() => server.stop());

const ids = (...values: number[]) => values.map((id) => ({ id }));

describe("permissions", () => {
  test("one cached plan serves each session its own rows", async () => {
    const query = "{ user { name } }";
    expect(await server.ask(query, member(NORTH))).toEqual({ data: { user: [{ name: "Nia" }] } });
    expect(await server.ask(query, member(SOUTH))).toEqual({ data: { user: [{ name: "Sam" }] } });
  });

  test.each([
    [[], []],
    [[SOUTH], [3]],
    [
      [NORTH, SOUTH],
      [1, 2, 3],
    ],
  ])("a session array of %j reaches cards %j", async (teams, cards) => {
    const response = await server.ask("{ card(order_by: {id: asc}) { id } }", coach(...teams));
    expect(response).toEqual({ data: { card: ids(...cards) } });
  });

  test("a permission's limit wins over a larger one", async () => {
    const query = "{ board(limit: 10, order_by: {id: asc}) { id } }";
    expect(await server.ask(query, coach(NORTH, SOUTH))).toEqual({ data: { board: ids(1, 2) } });
  });

  test("a rule compares columns, and follows relationships the role cannot see", async () => {
    const response = await server.ask("{ card { id } }", { "x-hasura-role": "reviewer" });
    expect(response).toEqual({ data: { card: ids(1) } });
  });

  test("hidden rows show through neither a relationship, a filter nor an ordering", async () => {
    await database.sql("update board set is_public = true where id = 3");
    const query = `{
      board_by_pk(id: 3) { cards { id } total { points } cards_aggregate { aggregate { count } } }
      probed: board(where: {cards: {points: {_eq: 8}}}) { id }
      sorted: board(order_by: [{cards_aggregate: {max: {points: desc_nulls_last}}}, {id: asc}]) { id }
    }`;
    expect(await server.ask(query, member(NORTH))).toEqual({
      data: {
        board_by_pk: { cards: [], total: null, cards_aggregate: { aggregate: { count: 0 } } },
        probed: [],
        sorted: ids(1, 2, 3),
      },
    });
  });

  test("an unknown role has nothing to query", async () => {
    expect(await server.ask("{ card { id } }", { "x-hasura-role": "stranger" })).toEqual(
      refused(
        "validation-failed",
        "field 'card' not found in type: 'query_root'",
        "$.selectionSet.card",
      ),
    );
  });
});

describe("selections", () => {
  test.each([
    ["asc", [3, 1, 2]],
    ["asc_nulls_first", [2, 3, 1]],
    ["desc", [2, 1, 3]],
    ["desc_nulls_last", [1, 3, 2]],
  ])("%s puts boards in the order %j", async (direction, order) => {
    const response = await server.ask(`{ board(order_by: {due: ${direction}}) { id } }`);
    expect(response).toEqual({ data: { board: ids(...order) } });
  });

  test("follows a manual relationship on two columns to a view", async () => {
    const response = await server.ask("{ board_by_pk(id: 1) { total { points } } }", member(NORTH));
    expect(response).toEqual({ data: { board_by_pk: { total: { points: 8 } } } });
  });

  test("prefixes a table outside public with its schema", async () => {
    const response = await server.ask("{ archive_note { body } }");
    expect(response).toEqual({ data: { archive_note: [{ body: "Old" }] } });
  });

  test("answers __typename at every level", async () => {
    const query = `{ __typename card_aggregate(limit: 1) {
      __typename only: aggregate { __typename } aggregate { sum { __typename } } nodes { __typename } } }`;
    expect(await server.ask(query)).toEqual({
      data: {
        __typename: "query_root",
        card_aggregate: {
          __typename: "card_aggregate",
          only: { __typename: "card_aggregate_fields" },
          aggregate: { sum: { __typename: "card_sum_fields" } },
          nodes: [{ __typename: "card" }],
        },
      },
    });
  });

  test.each([
    [true, { id: 1, author: "nobody" }],
    [false, { points: 3 }],
  ])("applies directives when the variable is %s", async (on, card) => {
    const query = `query ($on: Boolean!) { card_by_pk(id: 1) {
      id @include(if: $on) ...Points @skip(if: $on) ... @include(if: $on) { author } } }
      fragment Points on card { points }`;
    expect(await server.ask(query, {}, { on })).toEqual({ data: { card_by_pk: card } });
  });

  test("passes a computed field's arguments, leaving defaults to Postgres", async () => {
    const query = '{ board_by_pk(id: 1) { member_count label(args: {suffix: "!"}) } }';
    expect(await server.ask(query, member(NORTH))).toEqual({
      data: { board_by_pk: { member_count: 1, label: "#Plans!" } },
    });
  });

  test("returns more and longer keys than Postgres allows in a function call or a name", async () => {
    const keys = Array.from({ length: 300 }, (_, index) => `${"k".repeat(70)}${index}`);
    const query = `{ card_by_pk(id: 1) { ${keys.map((key) => `${key}: id`).join(" ")} } }`;
    const card = Object.fromEntries(keys.map((key) => [key, 1]));
    expect(await server.ask(query)).toEqual({ data: { card_by_pk: card } });
  });

  test("introspection gives a valid schema holding only what the role may see", async () => {
    const { data } = (await server.ask(getIntrospectionQuery(), coach())) as { data: never };
    const schema = buildClientSchema(data);
    expect(validateSchema(schema)).toEqual([]);
    expect(schema.getType("team")).toBeUndefined();
    expect(schema.getMutationType()).toBeNull();
  });
});

describe("bad requests", () => {
  const doubling = Array.from(
    { length: 20 },
    (_, n) =>
      `fragment F${n} on card { a: board { cards { ...F${n + 1} } } b: board { cards { ...F${n + 1} } } }`,
  );
  const copies = Array.from({ length: 1000 }, (_, n) => `copy${n}: fields { name }`);

  test.each([
    ["{ card {", "not a valid graphql query"],
    ["{ card }", "missing selection set"],
    ["{ card { id { id } } }", "unexpected subselection"],
    ["{ card(first: 1) { id } }", "has no argument named 'first'"],
    ["{ card { id: points id } }", "the same response name"],
    ["{ card(limit: 1) { id } card { id } }", "inconsistent arguments"],
    ["{ card { id @defer } }", "not defined in the schema"],
    ["{ card { ...A } } fragment A on card { board { cards { ...A } } }", "form a cycle"],
    ["{ card(limit: $n) { id } }", "unbound variable"],
    ["{ card(where: {id: null}) { id } }", "but found null"],
    ["{ card(where: {constructor: {}}) { id } }", "not found in type"],
    ["subscription { card { id } }", "not supported over HTTP"],
    [
      `{ card { ...F0 } } ${doubling.join(" ")} fragment F20 on card { id }`,
      "more than 20000 fields",
    ],
    [`{ card(where: ${"{_not: ".repeat(150)}{}${"}".repeat(150)}) { id } }`, "over 100 levels"],
    [`{ __schema { types { ${copies.join(" ")} } } }`, "too large"],
  ])("refuses request %#", async (query, message) => {
    expect(await server.ask(query)).toMatchObject({
      errors: [{ message: expect.stringContaining(message) }],
    });
  });

  test("refuses a variable that the operation does not use", async () => {
    expect(await server.ask("query ($n: Int) { card { id } }", {}, { n: 1 })).toEqual(
      refused("validation-failed", "unexpected variables in variableValues: n"),
    );
  });

  test("refuses a large variable that is repeated many times", async () => {
    const query = `query ($s: String!) { board(where: {tags: {_eq: [${"$s ".repeat(1000)}]}}) { id } }`;
    expect(await server.ask(query, {}, { s: "x".repeat(100_000) })).toEqual(
      refused("validation-failed", expect.stringContaining("more than 8 MB")),
    );
  });

  test("refuses a body over 1 MB, naming the limit", async () => {
    const response = await server.post(" ".repeat(1024 * 1024 + 1), ADMIN);
    expect(response.status).toBe(413);
    expect(await response.json()).toEqual(refused("bad-request", expect.stringContaining("1 MB")));
  });

  test("refuses broken JSON and GET with status 200, as Hasura does", async () => {
    const broken = await server.post("{", ADMIN);
    const get = await fetch(`${server.url}?query={card{id}}`, { headers: ADMIN });
    expect([broken.status, get.status]).toEqual([200, 200]);
    expect(await broken.json()).toEqual(refused("invalid-json", expect.any(String)));
    expect(await get.json()).toEqual(refused("not-supported", expect.any(String)));
  });
});

describe("any filter", () => {
  type Truth = boolean | null;
  type Filter = { where: object; holds(points: number | null): Truth };

  const small = fc.integer({ min: 0, max: 5 });
  const compared = (operator: string, holds: (points: number, operand: number) => boolean) =>
    small.map((n): Filter => ({
      where: { points: { [operator]: n } },
      holds: (points) => (points === null ? null : holds(points, n)),
    }));
  const joined =
    (operator: string, decisive: boolean) =>
    (parts: Filter[]): Filter => ({
      where: { [operator]: parts.map(({ where }) => where) },
      holds: (points) => {
        const truths = parts.map((part) => part.holds(points));
        if (truths.includes(decisive)) return decisive;
        return truths.includes(null) ? null : !decisive;
      },
    });
  const negated = (inner: Filter): Filter => ({
    where: { _not: inner.where },
    holds: (points) => (inner.holds(points) === null ? null : !inner.holds(points)),
  });
  const { filter } = fc.letrec<{ filter: Filter }>((tie) => ({
    filter: fc.oneof(
      { maxDepth: 4 },
      compared("_eq", (points, n) => points === n),
      compared("_neq", (points, n) => points !== n),
      compared("_lt", (points, n) => points < n),
      fc.boolean().map((isNull): Filter => ({
        where: { points: { _is_null: isNull } },
        holds: (points) => (points === null) === isNull,
      })),
      fc.array(tie("filter"), { maxLength: 3 }).map(joined("_and", false)),
      fc.array(tie("filter"), { maxLength: 3 }).map(joined("_or", true)),
      tie("filter").map(negated),
    ),
  }));

  test("follows three-valued logic, and never reaches another tenant's rows", async () => {
    await database.sql(`
      delete from card;
      insert into card (id, board_id, team_id, points)
      select b.id * 10 + n, b.id, b.team_id, nullif(n, 6)
      from board b, generate_series(0, 6) n where b.id in (1, 3)`);
    const query =
      "query ($where: card_bool_exp) { card(where: $where, order_by: {id: asc}) { id } }";
    const property = fc.asyncProperty(filter, async ({ where, holds }) => {
      const matching = [0, 1, 2, 3, 4, 5, 6].filter((n) => holds(n === 6 ? null : n));
      const card = ids(...matching.map((n) => 10 + n));
      expect(await server.ask(query, member(NORTH), { where })).toEqual({ data: { card } });
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
