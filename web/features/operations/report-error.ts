import { authStatus } from "#web/lib/auth.ts";

/** A fault inside a loop must not become a flood of requests. */
const REPORTS_PER_PAGE_LOAD = 10;

let reported = 0;

/** Tells the admins' error list. Only a signed-in user can, and a failure to is not reported. */
export function reportError(error: unknown): void {
  if (authStatus.get() !== "authenticated" || reported >= REPORTS_PER_PAGE_LOAD) return;
  reported += 1;
  const path = location.pathname;
  import("./send-error.ts").then(({ sendError }) => sendError(error, path)).catch(() => undefined);
}

export function reportUncaughtErrors(): void {
  // Without an error object it is a notice, or another origin's script, and says nothing useful.
  addEventListener("error", ({ error }) => error instanceof Error && reportError(error));
  addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
}
