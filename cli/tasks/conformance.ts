import path from "node:path";
import { runConformanceSuites } from "#embedded/engine";
import { startTemporaryPostgres } from "#embedded/postgres";

/** Runs a folder of Hasura's test cases on the embedded engine. */
export async function run([directory, extra]: string[]): Promise<void> {
  if (!directory || extra) throw new Error("Usage: npm run conformance -- DIR");
  // npm runs scripts from the project's root, wherever the command was typed.
  const suites = path.resolve(process.env.INIT_CWD ?? ".", directory);
  const postgres = await startTemporaryPostgres();
  let passed = 0;
  let failed = 0;
  try {
    const results = runConformanceSuites(suites, () => postgres.createDatabase());
    for await (const { name, failure } of results) {
      if (failure === undefined) {
        passed += 1;
      } else {
        failed += 1;
        console.log(`FAIL ${name}: ${failure}`);
      }
    }
  } finally {
    await postgres.stop();
  }
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed === 0 && passed > 0 ? 0 : 1;
}
