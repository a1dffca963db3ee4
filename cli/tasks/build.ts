import { Command } from "commander";
import { printResult } from "../output.ts";
import { BUNDLE_DIRECTORY } from "../paths.ts";
import { ensureBundle } from "../web/bundle.ts";

export async function run(args: string[]): Promise<void> {
  new Command("npm run build")
    .description("Build and compress the web bundle, unless it is up to date.")
    .parse(args, { from: "user" });
  await ensureBundle();
  printResult(BUNDLE_DIRECTORY);
}
