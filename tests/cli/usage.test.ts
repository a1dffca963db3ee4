import { once } from "node:events";
import { readdir } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { expectOneLineFailure, gatehouse, temporaryFolder } from "./helpers.ts";

test.each(["", "start", "token", "reset-two-step", "migrate", "actions", "worker"])(
  "gatehouse %s --help",
  async (command) => {
    const { code, stdout, stderr } = await gatehouse([command, "--help"].filter(Boolean));
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toContain(`Usage: gatehouse ${command}`);
  },
);

test("an unknown command is refused", async () => {
  expectOneLineFailure(await gatehouse(["strat"]), "unknown command 'strat'");
});

test("every bad setting is named", async () => {
  const result = await gatehouse(["start"], { PORT: "eighty", PUBLIC_URL: "portal" });
  expectOneLineFailure(result, "Invalid environment variables");
  expect(result.stderr).toContain("PORT must");
  expect(result.stderr).toContain("PUBLIC_URL must");
});

test("a port in use is reported before anything is made", async () => {
  const occupant = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void occupant.close());
  await once(occupant, "listening");
  const PORT = String((occupant.address() as AddressInfo).port);
  const DATA_DIR = await temporaryFolder();

  const result = await gatehouse(["start", "--demo"], { PORT, DATA_DIR });
  expectOneLineFailure(result, `Port ${PORT} is already in use`);
  expect(await readdir(DATA_DIR)).toEqual([]);
});

test("the demo does not listen beyond loopback", async () => {
  const env = { HOST: "0.0.0.0", PORT: "0", DATA_DIR: await temporaryFolder() };
  expectOneLineFailure(await gatehouse(["start", "--demo"], env), "only on loopback");
});

test("a token needs a running server", async () => {
  const env = { DATA_DIR: await temporaryFolder() };
  expectOneLineFailure(await gatehouse(["token", "admin@demo.test"], env), "No server is running");
});
