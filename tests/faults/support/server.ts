import { mkdtempSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { filesDirectoryIn } from "../../../cli/data-directory.ts";
import {
  GATEHOUSE,
  type Launched,
  type RunningProduct,
  WITHOUT_DEMO,
  launch,
  pointTestsAt,
  startProduct,
} from "../../support/product-process.ts";

async function kill({ child, finished }: Launched): Promise<void> {
  child.kill("SIGKILL");
  await finished;
}

/** A product of the test's own, which keeps its port and its data from one start to the next. */
export class Server {
  readonly dataDir = mkdtempSync(path.join(os.tmpdir(), "gatehouse-faults-"));
  readonly filesDir = filesDirectoryIn(this.dataDir);
  readonly postgresHome = path.join(this.dataDir, "postgres");
  private readonly env: NodeJS.ProcessEnv & { DATA_DIR: string } = { DATA_DIR: this.dataDir };
  private running?: RunningProduct;

  /** Settings last for later starts too. */
  async start(settings: NodeJS.ProcessEnv = {}): Promise<void> {
    this.running = await startProduct(Object.assign(this.env, settings), WITHOUT_DEMO);
    this.env.PORT = new URL(this.running.url).port;
    pointTestsAt(this.running);
  }

  expectAlive(): void {
    const { exitCode, signalCode } = this.current.child;
    if (exitCode === null && signalCode === null) return;
    throw new Error(`The server ended by itself:\n${this.log.slice(-3000)}`);
  }

  get pid(): number {
    return this.current.child.pid ?? Number.NaN;
  }

  get log(): string {
    return this.current.output.stderr;
  }

  async kill(): Promise<void> {
    this.expectAlive();
    await kill(this.current);
  }

  async killWhileStarting(afterMs: number): Promise<void> {
    const starting = launch(WITHOUT_DEMO, this.env);
    await sleep(afterMs);
    await kill(starting);
  }

  command(...args: string[]) {
    return launch([...GATEHOUSE, ...args], this.env).finished;
  }

  /** The name of every file in the store, finished or not. */
  async storedFiles(): Promise<string[]> {
    const entries = await readdir(this.filesDir, { recursive: true, withFileTypes: true });
    return entries.flatMap((entry) => (entry.isFile() ? entry.name : [])).sort();
  }

  async stop(): Promise<void> {
    await this.running?.stop();
  }

  async remove(): Promise<void> {
    await this.stop();
    await rm(this.dataDir, { recursive: true, force: true, maxRetries: 5 });
  }

  private get current(): RunningProduct {
    if (!this.running) throw new Error("The server has not been started.");
    return this.running;
  }
}
