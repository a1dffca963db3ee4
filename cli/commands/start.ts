import { claimDataDirectory, isMarkedAsDemo } from "../data-directory.ts";
import { runUntilStopped } from "../server/lifetime.ts";
import { listen } from "../server/listener.ts";
import { isLoopback, readSettings, startSettings } from "../settings.ts";

export interface StartOptions {
  demo: boolean;
  /** Serves the web app from its source, through Vite, instead of from the bundle. */
  hotReload: boolean;
}

export async function start(options: StartOptions): Promise<void> {
  const settings = readSettings(startSettings);
  if (options.demo && !isLoopback(settings.HOST)) {
    throw new Error(
      `The demo's password is public, so it listens only on loopback, not on ${settings.HOST}. ` +
        "Unset HOST.",
    );
  }
  if (isMarkedAsDemo(settings.DATA_DIR) && !isLoopback(settings.HOST)) {
    throw new Error(
      `${settings.DATA_DIR} holds the demo, whose password is public, so it is served only on ` +
        "loopback. Unset HOST, or set another DATA_DIR.",
    );
  }
  await runUntilStopped(async (lifetime) => {
    const listener = lifetime.own(await listen(settings.HOST, settings.PORT, "PORT"));
    const dataDirectory = lifetime.own(await claimDataDirectory(settings.DATA_DIR));
    // Loaded late, so that a port or folder in use is reported at once.
    const { servePortal } = await import("../server/portal.ts");
    await servePortal({ ...options, settings, lifetime, listener, dataDirectory });
  }, settings.SHUTDOWN_SECONDS);
}
