import { type DestinationStream, type Logger, pino } from "pino";
import { currentRequestId } from "#actions/common";
import { faultOf } from "#domain/operations";
import type { ProcessSettings } from "../settings.ts";

const MOST_CAUSES = 4;
const SHORTEST_SECRET = 8;
const SECRET_SETTING = /_(KEY|SECRET|TOKEN)$/;

interface LoggedError {
  message: string;
  code?: string;
  stack: string;
  cause?: LoggedError;
}

/** Only these fields, and scrubbed: others hold such things as a refused row or a request's headers. */
export function loggable(error: unknown, depth = 0): LoggedError {
  const { message, stack } = faultOf("server", "", error);
  const { code, cause } = (error ?? {}) as { code?: unknown; cause?: unknown };
  return {
    message,
    code: typeof code === "string" && /^[A-Z\d_]{1,40}$/.test(code) ? code : undefined,
    stack,
    cause: cause !== undefined && depth < MOST_CAUSES ? loggable(cause, depth + 1) : undefined,
  };
}

/** The operator's own keys and passwords, as they would appear inside a line of JSON. */
function secretsIn(settings: object): string[] {
  const secrets = Object.entries(settings).flatMap(([name, value]) => {
    if (typeof value !== "string") return [];
    if (SECRET_SETTING.test(name)) return value;
    return URL.canParse(value) ? new URL(value).password : [];
  });
  return secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .map((secret) => JSON.stringify(secret).slice(1, -1));
}

function asText(json: string): string {
  const entry = JSON.parse(json) as Record<string, string> & { error?: LoggedError };
  const { time, level, msg, error, ...fields } = entry;
  const pairs = Object.entries(fields).map(([name, value]) => `${name}=${String(value)}`);
  const lines = [[time, level, msg, ...pairs].join(" ")];
  for (let each = error; each; each = each.cause) lines.push(each.stack || each.message);
  return `${lines.join("\n")}\n`;
}

export function createLog(
  settings: ProcessSettings,
  format: "json" | "text",
  output: DestinationStream = process.stderr,
): Logger {
  const secrets = secretsIn(settings);
  const options = {
    // In a terminal, a line for each request would bury the address and the accounts.
    level: settings.LOG_LEVEL ?? (format === "json" ? "info" : "warn"),
    ...(format === "text" && { base: null }),
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level: string) => ({ level }) },
    mixin: () => ({ requestId: currentRequestId() }),
  };
  return pino(options, {
    write(json) {
      const line = secrets.reduce((text, secret) => text.replaceAll(secret, "[hidden]"), json);
      output.write(format === "json" ? line : asText(line));
    },
  });
}
