import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fingerprintInputs } from "./fingerprint.ts";

test.each([
  ["web/main.tsx", true],
  ["domain/rule.ts", true],
  ["vite.config.ts", true],
  ["package-lock.json", true],
  ["web/dist/index.html", false],
  ["domain/rule.test.ts", false],
  ["README.md", false],
])("writing %s calls for a new bundle: %s", async (file, expected) => {
  const root = await mkdtemp(path.join(os.tmpdir(), "gatehouse-inputs-"));
  onTestFinished(() => rm(root, { recursive: true }));
  await mkdir(path.join(root, "web/dist"), { recursive: true });
  await mkdir(path.join(root, "domain"));

  const before = await fingerprintInputs(root);
  await writeFile(path.join(root, file), "changed");
  expect((await fingerprintInputs(root)) !== before).toBe(expected);
});
