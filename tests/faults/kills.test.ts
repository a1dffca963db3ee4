import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { SEED, seeded, wholeSetting } from "./support/chance.ts";
import { Load } from "./support/load.ts";
import { OpenPage } from "./support/open-page.ts";
import { PATIENCE_MS } from "./support/patience.ts";
import { Server } from "./support/server.ts";

const KILLS = wholeSetting("FAULT_KILLS", 50);
const LONGEST_LIFE_MS = 700;
const LONGEST_START_MS = 3000;

const server = new Server();
beforeAll(() => server.start());
afterAll(() => server.remove());

test(
  `nothing is lost or doubled when the server is killed ${KILLS} times (seed ${SEED})`,
  { timeout: (KILLS + 2) * PATIENCE_MS },
  async () => {
    const page = await OpenPage.open();
    onTestFinished(() => page.close());
    const load = new Load(server);
    onTestFinished(() => load.stop());
    await load.start();

    for (let kill = 1; kill <= KILLS; kill += 1) {
      await load.landWrites();
      await sleep(seeded(`life ${kill}`, LONGEST_LIFE_MS));
      load.noteFault();
      await server.kill();

      const typed = (kill % 10 === 0 || kill === KILLS) && `Typed during outage ${kill}`;
      if (typed) {
        await page.type(typed);
        await page.expectSaveState(/Not saved/);
      }
      if (kill % 10 === 5)
        await server.killWhileStarting(seeded(`start ${kill}`, LONGEST_START_MS));
      await server.start();
      if (typed) await page.expectToRecover(typed);
    }

    await load.stopAndVerify();
    console.log(`${KILLS} kills: ${load.summary}`);
    expect(load.cutInFlight).toBeGreaterThanOrEqual(KILLS);
  },
);
