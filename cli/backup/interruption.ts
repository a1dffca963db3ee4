const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Turns a request to stop into a failure, so that the work in hand is cleared up. */
export function interruption(message: string): AbortSignal {
  const controller = new AbortController();
  for (const name of STOP_SIGNALS) process.on(name, () => controller.abort(new Error(message)));
  return controller.signal;
}
