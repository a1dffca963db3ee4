import { readdir } from "node:fs/promises";
import path from "node:path";
import { Argument, Command } from "commander";
import { printResult } from "../output.ts";
import { ROOT } from "../paths.ts";

/** What each file in bench/ exports. It throws on a wrong or lost result. */
interface Benchmark {
  /** `ratio` is our cost over the baseline's in the same run, so lower is better. */
  measure(): Promise<{ ratio: number }>;
}

const FOLDER = path.join(ROOT, "bench");

export async function run(args: string[]): Promise<void> {
  const files = (await readdir(FOLDER)).filter((file) => file.endsWith(".ts"));
  const names = files.map((file) => path.basename(file, ".ts"));
  const {
    args: [name],
  } = new Command("npm run bench --")
    .description("Run one benchmark beside its baseline, and print one line of JSON.")
    .addArgument(new Argument("<name>", "the benchmark").choices(names))
    .parse(args, { from: "user" });
  const benchmark = (await import(path.join(FOLDER, `${name}.ts`))) as Benchmark;
  printResult(JSON.stringify(await benchmark.measure()));
}
