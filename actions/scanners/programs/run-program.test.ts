import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type Socket, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { runProgram } from "./run-program.ts";
import { inTemporaryFolder } from "./temporary-folder.ts";

/** A program that starts a child of its own, which holds a connection to us while it lives. */
async function lingeringProgram() {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  const child = `process.on("SIGTERM", () => {}); net.connect(${port}, "127.0.0.1")`;
  const program = `child_process.spawn(process.execPath, ["-e", ${JSON.stringify(child)}])`;
  const connected = once(server, "connection").then(([socket]) => (socket as Socket).resume());
  return { args: ["-e", program], connected };
}

test("a program gets its arguments as they are, and none of our settings", async () => {
  vi.stubEnv("SECRETS_KEY", "not for scanners");
  onTestFinished(() => void vi.unstubAllEnvs());
  const lines: string[] = [];
  const script = "console.log(process.argv[1], process.env.SECRETS_KEY); process.exitCode = 3";
  const { code } = await inTemporaryFolder((folder) =>
    runProgram(process.execPath, ["-e", script, "$HOME; *"], {
      folder,
      signal: new AbortController().signal,
      limitMinutes: 1,
      onLine: (line) => lines.push(line),
    }),
  );
  expect({ code, lines }).toEqual({ code: 3, lines: ["$HOME; * undefined"] });
});

test("the signal ends a program and everything that it started", async () => {
  const { args, connected } = await lingeringProgram();
  const stopper = new AbortController();
  const running = inTemporaryFolder((folder) =>
    runProgram(process.execPath, args, { folder, signal: stopper.signal, limitMinutes: 1 }),
  );
  const closed = once(await connected, "close");
  stopper.abort(new Error("Cancelled"));
  await expect(running).rejects.toThrow("Cancelled");
  await closed;
});

test("a server that is killed leaves no program and no folder behind", async () => {
  const { args, connected } = await lingeringProgram();
  const warden = [fileURLToPath(new URL("warden.mjs", import.meta.url)), process.execPath, ...args];
  const serve = `child_process.spawn(process.execPath, ${JSON.stringify(warden)}, { detached: true })`;
  await inTemporaryFolder(async (folder) => {
    const server = spawn(process.execPath, ["-e", serve], { cwd: folder });
    const closed = once(await connected, "close");
    server.kill("SIGKILL");
    await closed;
    await expect.poll(() => existsSync(folder), { timeout: 10_000 }).toBe(false);
  });
});
