import { WITHOUT_DEMO, pointTestsAt, startTemporaryProduct } from "./product-process.ts";

/** Starts a product with no demo, and points this process's test helpers at it. */
export async function startEmptyInstallation(env: NodeJS.ProcessEnv = {}) {
  const running = await startTemporaryProduct(env, WITHOUT_DEMO);
  pointTestsAt(running);
  return running;
}
