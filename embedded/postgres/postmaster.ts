import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Cluster, DATA_FOLDER, failureOf, keepLog, spawnProgram } from "./cluster.ts";

const GRACE_MS = 1000;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 5000;

export interface Launch {
  cluster: Cluster;
  socketDirectory: string;
  settings: Record<string, string>;
  isAccepting: () => Promise<boolean>;
}

function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

/** The shell's input closes when this process ends, even by SIGKILL, and it then stops Postgres. */
function stopWithThisProcess(postgres: ChildProcess, socketDirectory: string): void {
  const script = 'read -r _; kill -INT "$0"; sleep 5; rmdir "$1"';
  const watcher = spawn("/bin/sh", ["-c", script, String(postgres.pid), socketDirectory], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  postgres.once("exit", () => watcher.kill("SIGKILL"));
}

/** Postgres's main process. It can be started again on the same socket, so its URLs stay good. */
export class Postmaster {
  private readonly launch: Launch;
  private readonly stopper = new AbortController();
  private child?: ChildProcess;
  private exited: Promise<unknown> = Promise.resolve();

  constructor(launch: Launch) {
    this.launch = launch;
  }

  async start(): Promise<void> {
    const { cluster, socketDirectory, settings, isAccepting } = this.launch;
    const options = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
    const args = ["-k", socketDirectory, ...options];
    const child = spawnProgram(cluster, "postgres", DATA_FOLDER, args);
    this.child = child;
    this.exited = once(child, "exit").catch(() => undefined);
    await once(child, "spawn");
    stopWithThisProcess(child, socketDirectory);
    while (!(await isAccepting())) {
      if (hasEnded(child)) throw failureOf(cluster, "Postgres did not start");
      await sleep(25);
    }
  }

  /** Starts it again whenever it ends, until `stop`. Never rejects. */
  async keepRunning(report: (error: unknown) => void): Promise<void> {
    for (;;) {
      await this.exited;
      if (this.isStopping) return;
      const { exitCode, signalCode } = this.child ?? {};
      const ending = signalCode ?? `status ${exitCode}`;
      const summary = `Postgres ended (${ending}), and is being started again`;
      report(failureOf(this.launch.cluster, summary, keepLog(this.launch.cluster)));
      await this.restart(report);
    }
  }

  async stop(): Promise<void> {
    this.stopper.abort();
    // SIGTERM waits for connections that are already closing. SIGINT then cuts off the rest.
    this.child?.kill("SIGTERM");
    const cutOff = setTimeout(() => this.child?.kill("SIGINT"), GRACE_MS);
    await this.exited;
    clearTimeout(cutOff);
  }

  private get isStopping(): boolean {
    return this.stopper.signal.aborted;
  }

  /** It cannot start while its disk is full, or until the last one's children have gone. */
  private async restart(report: (error: unknown) => void): Promise<void> {
    let lastReported = "";
    for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
      await sleep(wait, undefined, { signal: this.stopper.signal }).catch(() => undefined);
      if (this.isStopping) return;
      try {
        return await this.start();
      } catch (error) {
        if (!this.isStopping && String(error) !== lastReported) report(error);
        lastReported = String(error);
      }
    }
  }
}
