import type { Launched } from "./product-process.ts";

export interface LogLine {
  level: string;
  msg: string;
  requestId?: string;
  [field: string]: unknown;
}

/** Throws if any whole line is not JSON. */
export function logOf({ output }: Launched, like: Partial<LogLine> = {}): LogLine[] {
  const lines = output.stderr.split("\n").slice(0, -1);
  return lines
    .filter((line) => !line.startsWith("oidc-provider"))
    .map((line) => JSON.parse(line) as LogLine)
    .filter((line) => Object.entries(like).every(([name, value]) => line[name] === value));
}

export async function metricsOf({ output }: Launched): Promise<string> {
  const [url = ""] = /http:[/\d.:]+\/metrics/.exec(output.stderr) ?? [];
  return (await fetch(url)).text();
}
