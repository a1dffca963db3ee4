import { Command } from "commander";
import { runScript } from "../child.ts";
import { programIn } from "../paths.ts";

/** Read at start rather than imported, so the watcher must be told of them. */
const WATCHED_FILES = [
  "migrations/**/*",
  "hasura/metadata/**/*",
  "seeds/**/*",
  "embedded/identity/resources/*",
];

export async function run(args: string[]): Promise<void> {
  new Command("npm run dev")
    .description("Serve the demo, reloading the web app and restarting the server on change.")
    .parse(args, { from: "user" });

  const succeeded = await runScript([
    programIn("tsx", "dist/cli.mjs"),
    "watch",
    "--clear-screen=false",
    ...WATCHED_FILES.map((pattern) => `--include=${pattern}`),
    "cli/dev-server.ts",
  ]);
  if (!succeeded) process.exitCode = 1;
}
