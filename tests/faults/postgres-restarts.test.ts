import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startTemporaryPostgres } from "#embedded/postgres";
import { stranger } from "../support/api.ts";
import { seeded } from "./support/chance.ts";
import { Load } from "./support/load.ts";
import { OpenPage } from "./support/open-page.ts";
import { PATIENCE_MS, eventually } from "./support/patience.ts";
import { ENDINGS, endPostgres } from "./support/postgres.ts";
import { Server } from "./support/server.ts";

const OPTIONS = { timeout: 5 * PATIENCE_MS };
const TWICE_EACH = [...ENDINGS, ...ENDINGS];

async function underLoad(settings?: NodeJS.ProcessEnv) {
  const server = new Server();
  onTestFinished(() => server.remove(), PATIENCE_MS);
  await server.start(settings);
  const page = await OpenPage.open();
  onTestFinished(() => page.close());
  const load = new Load(server);
  onTestFinished(() => load.stop());
  await load.start();

  async function strike(home: string, signal: NodeJS.Signals, round: number) {
    await load.landWrites();
    await sleep(seeded(`postgres ${round}`, 700));
    load.noteFault();
    await endPostgres(home, signal);
  }

  async function verify() {
    await load.landWrites();
    await load.stopAndVerify();
    console.log(`${TWICE_EACH.length} restarts: ${load.summary}`);
    expect(load.cutInFlight).toBeGreaterThan(0);
    expect((await stranger.fetch("/healthz")).status).toBe(200);
  }

  return { server, page, strike, verify };
}

test("the server starts its own Postgres again, and carries on", OPTIONS, async () => {
  const { server, page, strike, verify } = await underLoad();
  for (const [round, [ending, signal]] of TWICE_EACH.entries()) {
    await strike(server.postgresHome, signal, round);
    const typed = `Typed during ${ending} (${round})`;
    await page.type(typed);
    await page.expectToRecover(typed);
  }
  await verify();
  expect(server.log).toContain("Postgres ended (status 0), and is being started again");
  expect(server.log).toContain("Postgres ended (SIGKILL), and is being started again");
});

test("the server waits for the Postgres of DATABASE_URL, and carries on", OPTIONS, async () => {
  const postgres = await startTemporaryPostgres({ synchronous_commit: "on" });
  onTestFinished(() => postgres.stop());
  const { page, strike, verify } = await underLoad({ DATABASE_URL: postgres.url });
  for (const [round, [ending, signal]] of TWICE_EACH.entries()) {
    await strike(postgres.home, signal, round);
    const typed = `Typed during ${ending} (${round})`;
    await page.type(typed);
    await page.expectSaveState(/Not saved/);
    expect((await stranger.fetch("/healthz")).status).toBe(503);
    await eventually(() => postgres.startAgain());
    await page.expectToRecover(typed);
  }
  await verify();
});
