import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseEnv } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { envFileText } from "../env-file.ts";
import { ROOT } from "../paths.ts";
import { env } from "./env.ts";

const URL = "https://portal.example";

function temporaryFolder(): string {
  const folder = mkdtempSync(path.join(os.tmpdir(), "gatehouse-env-"));
  const printing = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => {
    printing.mockRestore();
    rmSync(folder, { recursive: true });
  });
  return folder;
}

const valuesFor = (url: string, firmName = "Gatehouse") => parseEnv(envFileText({ url, firmName }));
const modeOf = (file: string) => statSync(file).mode & 0o777;

test("no secret is ever the same as another", () => {
  const values = [valuesFor(URL), valuesFor(URL)].flatMap((each) => Object.values(each));
  expect(new Set(values.filter((value) => value.length === 64)).size).toBe(18);
});

test.each([
  ["https://Portal.Example/", ["https://portal.example", "0.0.0.0", "443", "80"]],
  ["https://portal.example:8443", ["https://portal.example:8443", "0.0.0.0", "8443", "80"]],
  ["http://localhost:3000", ["http://localhost:3000", "127.0.0.1", "3000", "0"]],
])("%s is published where it says", (url, [PUBLIC_URL, LISTEN_ADDRESS, port, REDIRECT_PORT]) => {
  const expected = { PUBLIC_URL, LISTEN_ADDRESS, PUBLIC_PORT: port, REDIRECT_PORT };
  expect(valuesFor(url)).toMatchObject(expected);
});

test.each([
  ["portal.example", "a host with no path"],
  ["https://portal.example/app", "a host with no path"],
  ["https://user:secret@portal.example", "a host with no path"],
  ["https://*.example", "a host with no path"],
  ["http://portal.example", "must be https"],
])("%s is refused", (url, message) => {
  expect(() => valuesFor(url)).toThrow(message);
});

test("a firm's name survives as it was typed, or is refused", () => {
  const FIRM_NAME = "O'Neil & Søn #1";
  expect(valuesFor(URL, FIRM_NAME)).toMatchObject({ FIRM_NAME });
  for (const name of [" ", "A\nAUDIT_KEY=x", 'The "firm"', "${AUDIT_KEY}", "x".repeat(81)]) {
    expect(() => valuesFor(URL, name)).toThrow("The firm's name must be");
  }
});

test("the file is its owner's alone, and is never replaced", async () => {
  const options = { firmName: "Gatehouse", output: path.join(temporaryFolder(), ".env") };
  await env(URL, options);
  const first = readFileSync(options.output, "utf8");
  await expect(env(URL, options)).rejects.toThrow("already exists");
  expect([modeOf(options.output), readFileSync(options.output, "utf8")]).toEqual([0o600, first]);
});

test("an installation's keys are kept, and a missing one is not made up", async () => {
  const keysFrom = temporaryFolder();
  const options = { firmName: "Gatehouse", keysFrom, output: path.join(keysFrom, ".env") };
  const keys = { AUDIT_KEY: "a-".repeat(20), SECRETS_KEY: "s_".repeat(20) };
  writeFileSync(path.join(keysFrom, "audit.key"), `${keys.AUDIT_KEY}\n`);
  await expect(env(URL, options)).rejects.toThrow("secrets.key");
  writeFileSync(path.join(keysFrom, "secrets.key"), keys.SECRETS_KEY);
  await env(URL, options);
  expect(parseEnv(readFileSync(options.output, "utf8"))).toMatchObject(keys);
});

describe("deploy/make-env, with a script in place of Docker", () => {
  function checkoutWhereDocker(does: string) {
    const folder = temporaryFolder();
    const script = path.join(folder, "deploy/make-env");
    cpSync(path.join(ROOT, "deploy/make-env"), script);
    writeFileSync(path.join(folder, "docker"), `#!/bin/sh\n${does}\n`, { mode: 0o755 });
    const options = { env: { PATH: `${folder}:${process.env.PATH}` }, stdio: "pipe" } as const;
    const run = () => execFileSync(script, [URL, "A firm"], options);
    return { run, file: path.join(folder, ".env") };
  }

  test("writes what the container prints, once", () => {
    const { run, file } = checkoutWhereDocker('echo "$@"');
    run();
    expect(readFileSync(file, "utf8")).toContain(`env ${URL} --firm-name A firm --output -\n`);
    expect(modeOf(file)).toBe(0o600);
    expect(run).toThrow("already exists");
  });

  test("leaves no file if the container fails", () => {
    const { run, file } = checkoutWhereDocker('[ "$1" = build ]');
    expect(run).toThrow();
    expect(() => statSync(file)).toThrow("ENOENT");
  });
});
