// Runs API and browser tests as the Compose workflow does, on a stack that needs no containers.
import { runScript } from "../../cli/child.ts";
import { programIn } from "../../cli/paths.ts";
import { startStack } from "./stack.ts";

const files = process.argv.slice(2);
const RUNNERS = {
  "tests/api": [programIn("vitest", "vitest.mjs"), "run", "--project=api"],
  "tests/e2e": [programIn("playwright", "cli.js"), "test"],
};

const stray = files.find((file) => !Object.keys(RUNNERS).some((each) => file.startsWith(each)));
if (stray) {
  console.error(`${stray} is not under tests/api or tests/e2e.`);
  process.exit(1);
}

const tearDown = await startStack({ demo: true });
try {
  for (const [folder, runner] of Object.entries(RUNNERS)) {
    const own = files.filter((file) => file.startsWith(folder));
    if (own.length > 0 && !(await runScript([...runner, ...own]))) process.exitCode = 1;
  }
} finally {
  await tearDown();
}
