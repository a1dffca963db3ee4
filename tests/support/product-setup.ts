import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { startProduct } from "./product-process.ts";

/** The global setup of both Vitest and Playwright. Returns its teardown. */
export default async function setUpProduct(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.GATEHOUSE_TEST_URL || process.env.GATEHOUSE_TEST_DATABASE_URL) return undefined;

  const dataDir = await mkdtemp(path.join(os.tmpdir(), "gatehouse-test-"));
  const removeData = () => rm(dataDir, { recursive: true, force: true });
  const running = await startProduct({ DATA_DIR: dataDir }).catch(async (error: unknown) => {
    await removeData();
    throw error;
  });
  // What the server logs from here on is a fault, and belongs beside the test that caused it.
  const relay = (text: string) => process.stderr.write(text);
  running.child.stderr?.on("data", relay);
  process.once("exit", () => running.child.kill("SIGTERM"));
  process.env.GATEHOUSE_TEST_URL = running.url;
  process.env.GATEHOUSE_TEST_DATABASE_URL = running.databaseUrl;

  return async () => {
    running.child.stderr?.off("data", relay);
    await running.stop();
    await removeData();
  };
}
