import { expect, onTestFinished, test } from "vitest";
import { useDatabase } from "../testing/database.ts";
import { NORTH, member } from "../testing/fixture.ts";
import { startServer } from "../testing/server.ts";

const database = useDatabase();

test("Postgres is told to stop a query at 30 seconds, and the refusal names the limit", async () => {
  await database.sql(`
    create or replace function label(board_row board, prefix text default '#', suffix text default '')
    returns text language plpgsql stable as $$ begin
      if prefix = 'late' then raise query_canceled; end if;
      return current_setting('statement_timeout');
    end $$`);
  const server = await startServer(database.url);
  onTestFinished(() => server.stop());
  const label = (prefix: string): Promise<unknown> =>
    server.ask(`{ board(limit: 1) { label(args: { prefix: "${prefix}" }) } }`, member(NORTH));

  expect(await label("")).toEqual({ data: { board: [{ label: "30s" }] } });
  expect(JSON.stringify(await label("late"))).toContain("the limit is 30 seconds");
});
