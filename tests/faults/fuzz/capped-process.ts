import { type ChildProcess, fork } from "node:child_process";
import type { Case, Outcome } from "./serve.ts";

const HEAP_MEGABYTES = 512;
/** Buffers and threads lie outside the heap. */
const RESIDENT_MEGABYTES = 1200;
/** Processor time, which a busy machine does not stretch as it does the clock's. */
const CPU_SECONDS = 5;
const HANG_SECONDS = 45;
const START_SECONDS = 150;

const fault = (detail: string): Outcome => ({ kind: "fault", detail });

function withinCaps(outcome: Outcome): Outcome {
  const { cpuSeconds = 0, megabytes = 0 } = outcome;
  if (cpuSeconds > CPU_SECONDS) return fault(`It took ${cpuSeconds} s of processor time.`);
  return megabytes > RESIDENT_MEGABYTES ? fault(`The process grew to ${megabytes} MB.`) : outcome;
}

/** Runs a script that calls `serve`, and starts it afresh after a crash, a hang or a leak. */
export class CappedProcess {
  private readonly script: URL;
  private readonly args: string[];
  private child?: ChildProcess;
  private lastWords = "";

  constructor(script: URL, args: string[] = []) {
    this.script = script;
    this.args = args;
  }

  async run(given: Case): Promise<Outcome> {
    const child = this.child ?? (await this.start());
    child.send(given);
    const outcome = await this.reply(child, HANG_SECONDS);
    if ((outcome.megabytes ?? Infinity) > RESIDENT_MEGABYTES) this.stop();
    return withinCaps(outcome);
  }

  stop(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }

  private async start(): Promise<ChildProcess> {
    const child = fork(this.script, this.args, {
      execArgv: ["--import=tsx", `--max-old-space-size=${HEAP_MEGABYTES}`],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.child = child;
    this.lastWords = "";
    child.stderr?.on("data", (text) => (this.lastWords = (this.lastWords + text).slice(-2000)));
    const { kind, detail } = await this.reply(child, START_SECONDS);
    if (kind !== "fault") return child;
    this.stop();
    throw new Error(`The readers did not start. ${detail}`);
  }

  private reply(child: ChildProcess, seconds: number): Promise<Outcome> {
    return new Promise((resolve) => {
      const finish = (outcome: Outcome): void => {
        clearTimeout(timer);
        child.off("message", finish).off("close", onEnd).off("error", onEnd);
        resolve(outcome);
      };
      const onEnd = (): void => finish(fault(`The process ended. ${this.lastWords}`));
      const timer = setTimeout(() => finish(fault(`No answer in ${seconds} s.`)), seconds * 1000);
      child.on("message", finish).on("close", onEnd).on("error", onEnd);
    });
  }
}
