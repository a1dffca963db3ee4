import type { IncomingHttpHeaders } from "node:http";
import type { Authenticator } from "../auth/authenticator.ts";
import type { ErrorReporter } from "../common/errors.ts";
import type { Headers } from "../common/session.ts";
import type { Executor } from "../execute/executor.ts";
import type { Planner } from "../execute/planner.ts";
import type { LiveQueries } from "../live/live-queries.ts";

/** What HTTP requests and sockets are served with. */
export interface Services {
  authenticator: Authenticator;
  planner: Planner;
  executor: Executor;
  liveQueries: LiveQueries;
  report: ErrorReporter;
  /** Absent when any origin is allowed. */
  allowedOrigins?: string[];
}

export function flatHeaders(headers: IncomingHttpHeaders): Headers {
  const flat: Headers = {};
  for (const [name, value] of Object.entries(headers)) {
    if (value !== undefined) flat[name] = Array.isArray(value) ? value.join(", ") : value;
  }
  return flat;
}

export function allowsOrigin({ allowedOrigins }: Services, origin: string): boolean {
  return allowedOrigins?.includes(origin) ?? true;
}
