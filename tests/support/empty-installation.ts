import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { GATEHOUSE, startProduct } from "./product-process.ts";

/** Starts a product with no demo, and points this process's test helpers at it. */
export async function startEmptyInstallation(env: NodeJS.ProcessEnv = {}) {
  const dataDir = await mkdtemp(path.join(os.tmpdir(), "gatehouse-empty-"));
  const running = await startProduct({ ...env, DATA_DIR: dataDir }, [...GATEHOUSE, "start"]);
  process.env.GATEHOUSE_TEST_URL = running.url;
  process.env.GATEHOUSE_TEST_DATABASE_URL = running.databaseUrl;
  const remove = () => running.stop().then(() => rm(dataDir, { recursive: true }));
  return { ...running, dataDir, remove };
}
