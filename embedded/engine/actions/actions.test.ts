import { afterAll, beforeAll, expect, test } from "vitest";
import type { ActionMetadata, Metadata } from "../metadata/types.ts";
import { useDatabase } from "../testing/database.ts";
import { useEndpoint } from "../testing/endpoint.ts";
import { fixtureMetadata, member, NORTH } from "../testing/fixture.ts";
import { ADMIN, refused, startServer, type TestServer } from "../testing/server.ts";

const fields = (types: Record<string, string>) =>
  Object.entries(types).map(([name, type]) => ({ name, type }));

function action(name: string, role: string, rest: Omit<ActionMetadata["definition"], "handler">) {
  const headers = [{ name: "X-Secret", value_from_env: "SECRET" }];
  const definition = { handler: `{{BASE}}/${name}`, headers, ...rest };
  return { name, permissions: [{ role }], definition };
}

const metadata: Metadata = {
  ...fixtureMetadata(),
  actions: [
    action("move", "member", {
      arguments: fields({ input: "MoveInput!", note: "String" }),
      output_type: "Moved!",
    }),
    action("search", "member", {
      type: "query",
      output_type: "[Moved]",
      forward_client_headers: true,
    }),
    action("motto", "visitor", { type: "query", output_type: "String" }),
  ],
  custom_types: {
    enums: [{ name: "Side", values: [{ value: "left" }, { value: "right" }] }],
    scalars: [{ name: "mood" }],
    input_objects: [
      {
        name: "MoveInput",
        fields: fields({ ids: "[Int!]!", side: "Side", mood: "mood", extra: "jsonb" }),
      },
    ],
    objects: [
      { name: "Step", fields: fields({ mood: "mood!", detail: "jsonb" }) },
      {
        name: "Moved",
        fields: fields({ boardId: "Int", steps: "[Step!]!" }),
        relationships: [
          {
            name: "board",
            type: "object",
            remote_table: "board",
            field_mapping: { boardId: "id" },
          },
          {
            name: "cards",
            type: "array",
            remote_table: "card",
            field_mapping: { boardId: "board_id" },
          },
        ],
      },
    ],
  },
};

const database = useDatabase();
const handler = useEndpoint();
let server: TestServer;
beforeAll(async () => {
  server = await startServer(database.url, { metadata, env: { BASE: handler.url, SECRET: "shh" } });
});
afterAll(() => server.stop());

const MOVE = "mutation { move(input: {ids: []}) { boardId } }";

test("posts the input and session, and returns only the selected output", async () => {
  handler.reply = { body: { steps: [{ mood: "busy", detail: { a: [1] }, hidden: 1 }], hidden: 2 } };
  const query = `mutation { move(input: {ids: 1, side: left, mood: calm, extra: {k: 1}}) {
    __typename boardId path: steps { __typename mood detail } } }`;
  expect(await server.ask(query, { ...member(NORTH), cookie: "a=1" })).toEqual({
    data: {
      move: {
        __typename: "Moved",
        boardId: null,
        path: [{ __typename: "Step", mood: "busy", detail: { a: [1] } }],
      },
    },
  });
  expect(handler.calls).toMatchObject([{ url: "/move", headers: { "x-secret": "shh" } }]);
  expect(handler.calls[0]?.headers.cookie).toBeUndefined();
  expect(handler.calls[0]?.body).toEqual({
    action: { name: "move" },
    input: { input: { ids: [1], side: "left", mood: "calm", extra: { k: 1 } } },
    session_variables: member(NORTH),
    request_query: query,
  });
});

test("joins each output to tables under the caller's permissions", async () => {
  handler.reply = { body: [...[3, 1, null].map((boardId) => ({ boardId, steps: [] })), null] };
  const query = "{ search { board { title } cards(order_by: {id: desc}, limit: 1) { id } } }";
  const nothing = { board: null, cards: [] };
  expect(await server.ask(query, member(NORTH))).toEqual({
    data: { search: [nothing, { board: { title: "Plans" }, cards: [{ id: 2 }] }, nothing, null] },
  });
});

test("forwards client headers when asked, but never x-hasura ones", async () => {
  handler.reply = { body: null, headers: { "set-cookie": "b=2" } };
  const headers = { ...ADMIN, ...member(NORTH), cookie: "a=1", "user-agent": "test" };
  const response = await server.post('{"query": "{ search { boardId } }"}', headers);
  expect(await response.json()).toEqual({ data: { search: null } });
  expect(response.headers.get("set-cookie")).toBe("b=2");
  const sent = handler.calls[0]?.headers ?? {};
  expect(sent).toMatchObject({ cookie: "a=1", "x-forwarded-user-agent": "test" });
  expect(Object.keys(sent).filter((name) => name.startsWith("x-hasura-"))).toEqual([]);
});

test("serves a role that has one query action and no tables, over one connection", async () => {
  handler.reply = { body: '"Onward"' };
  const ask = (query: string) => server.ask(query, { "x-hasura-role": "visitor" });
  expect(await ask("{ a: motto b: motto }")).toEqual({ data: { a: "Onward", b: "Onward" } });
  expect(new Set(handler.calls.map(({ clientPort }) => clientPort)).size).toBe(1);
  expect(await ask(MOVE)).toEqual(refused("validation-failed", "no mutations exist"));
});

test("passes a handler's refusal on as it is", async () => {
  const error = { message: "Too late.", extensions: { code: "late", fields: ["due"] } };
  handler.reply = { status: 400, body: error };
  expect(await server.ask(MOVE)).toEqual({ errors: [error] });
  handler.reply = { status: 404, body: { message: "Gone.", code: "gone" } };
  expect(await server.ask(MOVE)).toEqual(refused("gone", "Gone."));
});

test.each([
  [500, { message: "A stack trace" }, "internal error"],
  [200, "<html>", "not a valid json response from webhook"],
  [200, null, 'expecting not null value for field "move"'],
  [200, [], 'expecting an object for "move"'],
  [200, {}, 'field "steps" expected in webhook response, but not found'],
])("treats status %i with %j as a fault", async (status, body, message) => {
  handler.reply = { status, body };
  expect(await server.ask(MOVE)).toEqual(refused("unexpected", message));
  expect(server.faults.at(-1)).toMatchObject({ message });
});

test.each(['{ids: ["1"]}', "{ids: [], side: up}", "{}"])(
  "does not call the handler with %s",
  async (input) => {
    const response = await server.ask(`mutation { move(input: ${input}) { boardId } }`);
    expect(response).toMatchObject({ errors: [{ extensions: { code: "validation-failed" } }] });
    expect(handler.calls).toEqual([]);
  },
);

test("a write beside an action commits by itself", async () => {
  handler.reply = { status: 400, body: { message: "No." } };
  await server.ask(
    "mutation { delete_card_by_pk(id: 1) { id } move(input: {ids: []}) { boardId } }",
  );
  expect((await database.sql("select from card where id = 1")).rowCount).toBe(0);
});

test("will not start without the variables that actions name", async () => {
  const start = startServer(database.url, { metadata, env: { BASE: handler.url } });
  await expect(start).rejects.toThrow("the environment variable SECRET is not set");
});
