// The child's side: gives each input to its reader, and says what came of it.
import { inspect } from "node:util";
import { Refusal } from "#domain/common";

export type Reader = (input: Buffer) => unknown;

export interface Case {
  reader: string;
  input: Buffer;
}

export interface Outcome {
  kind: "read" | "refused" | "fault";
  detail?: string;
  cpuSeconds?: number;
  megabytes?: number;
}

const LONGEST_REFUSAL = 2000;
const LEAKED_INTERNALS = /Cannot read propert|is not a function|is not iterable|call stack size/;

function judge(error: unknown): Outcome {
  if (!(error instanceof Refusal)) return { kind: "fault", detail: inspect(error).slice(0, 1500) };
  const { message } = error;
  const isClear = message.length <= LONGEST_REFUSAL && !LEAKED_INTERNALS.test(message);
  if (isClear) return { kind: "refused", detail: message };
  return { kind: "fault", detail: `An unclear refusal: ${message.slice(0, 200)}` };
}

async function attempt(read: Reader | undefined, input: Buffer): Promise<Outcome> {
  try {
    if (!read) throw new Error("There is no such reader.");
    await read(input);
    if ("polluted" in {}) throw new Error("Object.prototype was changed.");
    return { kind: "read" };
  } catch (error) {
    return judge(error);
  }
}

export function serve(readers: Record<string, Reader>): void {
  async function answer({ reader, input }: Case): Promise<void> {
    const before = process.cpuUsage();
    const outcome = await attempt(readers[reader], input);
    const { user, system } = process.cpuUsage(before);
    const megabytes = process.resourceUsage().maxRSS / 1024;
    process.send?.({ ...outcome, cpuSeconds: (user + system) / 1e6, megabytes });
  }
  process.on("message", (message: Case) => void answer(message));
  process.on("disconnect", () => process.exit());
  process.send?.({ kind: "read" } satisfies Outcome);
}
