import { pointTestsAt, startTemporaryProduct } from "./product-process.ts";

/** The global setup of both Vitest and Playwright. Returns its teardown. */
export default async function setUpProduct(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.GATEHOUSE_TEST_URL || process.env.GATEHOUSE_TEST_DATABASE_URL) return undefined;

  const running = await startTemporaryProduct();
  // What the server logs from here on is a fault, and belongs beside the test that caused it.
  const relay = (text: string) => process.stderr.write(text);
  running.child.stderr?.on("data", relay);
  process.once("exit", () => running.child.kill("SIGTERM"));
  pointTestsAt(running);

  return async () => {
    running.child.stderr?.off("data", relay);
    await running.remove();
  };
}
