import { spawn } from "node:child_process";
import { once } from "node:events";
import { listen } from "../../cli/server/listener.ts";
import { waitFor } from "../support/waiting.ts";

export const LOOPBACK = "127.0.0.1";

export interface ServerProcess {
  /** All that it has printed. */
  log(): string;
  stop(): Promise<void>;
}

/** A different free port for each name. */
export async function freePorts<Name extends string>(...names: Name[]) {
  const listeners = await Promise.all(names.map(() => listen(LOOPBACK, 0, "a test port")));
  await Promise.all(listeners.map((listener) => listener.close()));
  const ports = names.map((name, index) => [name, listeners[index]?.port]);
  return Object.fromEntries(ports) as Record<Name, number>;
}

interface Launch {
  /** The variable in which `npm run test:services` names the program. */
  program: "MAILPIT" | "WEED" | "VAULT" | "CADDY";
  args: string[];
  env?: Record<string, string>;
  folder: string;
  /** Rejects until the server is ready. */
  probe: () => Promise<unknown>;
}

export async function startServer(launch: Launch): Promise<ServerProcess> {
  const { program, args, folder, probe } = launch;
  const file = process.env[program];
  if (!file) throw new Error("Run these tests with npm run test:services.");
  // An empty environment and home, so that no developer's relay or cloud setting applies.
  const env = { HOME: folder, TMPDIR: folder, ...launch.env };
  const child = spawn(file, args, { cwd: folder, env });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  const closed = once(child, "close");
  const stop = async () => {
    child.kill("SIGKILL");
    await closed;
  };
  try {
    await waitFor(`${program} to start`, async () => {
      if (child.exitCode !== null) throw new Error(`${program} stopped.`);
      return probe().then(
        () => true,
        () => false,
      );
    });
  } catch (error) {
    await stop();
    throw new Error(`${program} did not start:\n${log}`, { cause: error });
  }
  return { stop, log: () => log };
}
