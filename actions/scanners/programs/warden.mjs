// Runs a scanner for as long as the server holds this process's input open. The input closes
// however the server ends, so not even SIGKILL can leave a scan running.
import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import process from "node:process";
import { setTimeout } from "node:timers";

const GRACE_MS = 1000;

const [program, ...args] = process.argv.slice(2);
const folder = process.cwd();
const scanner = spawn(program, args, { detached: true, stdio: ["ignore", 1, 2] });
let isStopping = false;

function signalGroup(signal) {
  try {
    process.kill(-scanner.pid, signal);
  } catch {
    // The whole group has ended already.
  }
}

function stop() {
  isStopping = true;
  signalGroup("SIGTERM");
  setTimeout(() => signalGroup("SIGKILL"), GRACE_MS);
}

process.stdin.on("close", stop).resume();
process.on("SIGTERM", stop);
scanner.on("error", () => process.exit(127));
scanner.on("exit", (code) => {
  signalGroup("SIGKILL");
  if (isStopping) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  process.exit(isStopping ? 1 : (code ?? 1));
});
