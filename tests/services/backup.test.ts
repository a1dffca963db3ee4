import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startTemporaryPostgres } from "#embedded/postgres";
import { withConnection } from "../../cli/connection.ts";
import { filesFrom } from "../../cli/server/integrations.ts";
import { readSettings, startSettings } from "../../cli/settings.ts";
import { expectOneLineFailure, gatehouse, temporaryFolder } from "../cli/helpers.ts";
import { KEYS, addLogo, installEarlyRelease } from "../support/backups.ts";
import { startSeaweed } from "./seaweed.ts";

test("a bucket's files are backed up, and a restore adds only what a bucket lacks", async () => {
  const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-services-"));
  const [seaweed, postgres] = await Promise.all([startSeaweed(folder), startTemporaryPostgres()]);
  onTestFinished(async () => {
    await Promise.all([seaweed.stop(), postgres.stop()]);
    await rm(folder, { recursive: true, force: true });
  });
  const bucket = await filesFrom(readSettings(startSettings, seaweed.settings));
  const [kept, lost] = await withConnection(postgres.url, async (client) => {
    await installEarlyRelease(client);
    return [await addLogo(client, bucket), await addLogo(client, bucket)] as const;
  });
  const file = path.join(folder, "backup.zip");
  const env = { ...KEYS, ...seaweed.settings, DATA_DIR: await temporaryFolder() };
  const taken = await gatehouse(["backup", file], { ...env, DATABASE_URL: postgres.url });
  expect(taken.stdout, taken.stderr).toContain("2 files");

  const target = { ...env, DATABASE_URL: await postgres.createDatabase() };
  await bucket.write(lost, Buffer.from("something else"));
  expectOneLineFailure(await gatehouse(["restore", file], target), `other bytes under ${lost}`);

  await bucket.remove(lost);
  expect((await gatehouse(["restore", file], target)).stderr).toContain("Restoring 1 file\n");
  for (const key of [kept, lost]) expect(await text(await bucket.read(key))).toBe(key);
}, 120_000);
