import { mkdtemp, rm, symlink } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { startPostgres } from "#embedded/postgres";
import { withConnection } from "../execute/database.ts";
import { useDatabase } from "../testing/database.ts";
import { coach, member, metadataFor, NORTH, SOUTH } from "../testing/fixture.ts";
import { ADMIN, refused, startServer, type TestServer } from "../testing/server.ts";
import { connect, listen, subscribe } from "../testing/sockets.ts";

// Without the safety poll, only a notification can make these tests pass.
vi.mock(import("../common/limits.ts"), async (original) => ({
  ...(await original()),
  SAFETY_POLL_SECONDS: 3600 as never,
}));

const database = useDatabase();
let server: TestServer;
beforeAll(async () => {
  server = await startServer(database.url);
});
afterAll(() => server.stop());

const POINTS = "subscription { card(order_by: {id: asc}) { points } }";
const points = (...values: number[]) => ({ data: { card: values.map((n) => ({ points: n })) } });

test("sends the result at once, and after each kind of write", async () => {
  const next = subscribe(server, POINTS, member(NORTH));
  expect(await next()).toEqual(points(3, 5));
  await database.sql(
    `insert into card (id, board_id, team_id, points) values (4, 1, '${NORTH}', 1)`,
  );
  expect(await next()).toEqual(points(3, 5, 1));
  await database.sql(`update card set board_id = 3, team_id = '${SOUTH}' where id = 1`);
  expect(await next()).toEqual(points(5, 1));
  await database.sql("delete from card where id = 2");
  expect(await next()).toEqual(points(1));
  await database.sql("truncate card");
  expect(await next()).toEqual(points());
});

test("sends nothing for a write that leaves the result as it was", async () => {
  const next = subscribe(server, POINTS, coach(NORTH.toUpperCase()));
  const witness = subscribe(server, "subscription { card_by_pk(id: 1) { spent } }");
  await Promise.all([next(), witness()]);
  await database.sql("update card set spent = 99");
  await witness();
  await database.sql("update card set points = 4 where id = 1");
  expect(await next()).toEqual(points(4, 5));
});

test("identical subscribers each get every result, under their own alias", async () => {
  const leaver = connect(server, { ...ADMIN, ...member(NORTH) });
  await listen(leaver, POINTS)();
  const next = subscribe(server, POINTS.replace("card", "mine: card"), member(NORTH));
  expect(await next()).toEqual({ data: { mine: points(3, 5).data.card } });
  await leaver.dispose();
  await database.sql("delete from card where id = 1");
  expect(await next()).toEqual({ data: { mine: points(5).data.card } });
});

test("follows a write too wide to list its keys", async () => {
  const next = subscribe(
    server,
    "subscription { user_aggregate { aggregate { count } } }",
    member(NORTH),
  );
  await next();
  await database.sql(`
    insert into team select gen_random_uuid(), 'Many' from generate_series(1, 300);
    insert into "user" select 10 + row_number() over (), id, 'New' from team`);
  expect(await next()).toEqual({ data: { user_aggregate: { aggregate: { count: 2 } } } });
});

test("catches up on a write made while it was not listening", async () => {
  const next = subscribe(server, POINTS, member(SOUTH));
  await next();
  await database.sql(`
    select pg_terminate_backend(pid, 5000) from pg_stat_activity
    where application_name = 'embedded_engine_changes';
    update card set points = 9 where id = 3`);
  expect(await next()).toEqual(points(9));
});

test("refuses a bad subscription, and still serves others on the socket", async () => {
  const client = connect(server, { ...ADMIN, "x-hasura-role": "member" });
  const next = listen(client, "subscription { card { id } user { id } }");
  await expect(next()).rejects.toMatchObject([
    { message: expect.stringContaining("one top level") },
  ]);
  await expect(listen(client, POINTS)()).rejects.toMatchObject([
    { extensions: { code: "not-found" } },
  ]);
  expect(await listen(client, "{ __typename }")()).toEqual({ data: { __typename: "query_root" } });
});

test("passes on an error from Postgres", async () => {
  const next = subscribe(server, POINTS, member("not a uuid"));
  expect(await next()).toEqual(refused("data-exception", expect.stringContaining("uuid")));
});

test("a second start leaves the triggers as they are", async () => {
  const triggers =
    "select oid, xmin::text from pg_trigger where tgname ~ '^embedded_engine' order by 1";
  const before = await database.sql(triggers);
  await (await startServer(database.url)).stop();
  expect(before.rows).not.toEqual([]);
  expect((await database.sql(triggers)).rows).toEqual(before.rows);
});

test("the triggers let a migration alter and drop the columns that they announce", async () => {
  const migration = database.sql(`
    begin;
    alter table "user" drop constraint user_team_id_fkey, alter team_id type text;
    update "user" set name = 'Altered';
    alter table "user" drop team_id;
    update "user" set name = 'Dropped';
    drop table "user";
    rollback`);
  await expect(migration).resolves.toBeDefined();
});

test("requests and subscriptions carry on after Postgres restarts", async () => {
  const dataDir = await mkdtemp(path.join(os.tmpdir(), "engine-restart-"));
  // Each start has a new socket folder, so a link gives the engine one lasting address.
  const link = path.join(dataDir, "socket");
  const start = async () => {
    const started = await startPostgres({ dataDir });
    const socketFolder = new URL(started.url).searchParams.get("host") ?? "";
    await rm(link, { force: true });
    await symlink(socketFolder, link);
    return { ...started, url: started.url.replace(socketFolder, link) };
  };
  let postgres = await start();
  await withConnection(postgres.url, (client) => client.query("create table tick (id int)"));
  const other = await startServer(postgres.url, { metadata: metadataFor([{ table: "tick" }]) });
  onTestFinished(async () => {
    await other.stop();
    await postgres.stop();
    await rm(dataDir, { recursive: true });
  });
  const next = subscribe(other, "subscription { tick { id } }");
  expect(await next()).toEqual(await other.ask("{ tick { id } }"));

  await postgres.stop();
  expect(await other.ask("{ tick { id } }")).toEqual(refused("unexpected", "database query error"));
  postgres = await start();
  await other.ask("mutation { insert_tick(objects: {id: 1}) { affected_rows } }");
  expect(await next()).toEqual({ data: { tick: [{ id: 1 }] } });
});
