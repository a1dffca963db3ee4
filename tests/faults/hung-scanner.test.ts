import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { describeProcess } from "#embedded/postgres";
import { scanNow, statusesIn, untilEnded } from "../support/portal-scans.ts";
import { eventually } from "./support/patience.ts";
import { pathWithFakeNmap, projectToScan } from "./support/scanning.ts";
import { Server } from "./support/server.ts";

const server = new Server();
const programs = path.join(server.dataDir, "programs");
const temporary = path.join(server.dataDir, "temporary");

beforeAll(async () => {
  await mkdir(temporary);
  await server.start({
    PATH: pathWithFakeNmap(programs),
    TMPDIR: temporary,
    NODE_OPTIONS: `--import=${new URL("support/hurried-timers.mjs", import.meta.url)}`,
  });
});
afterAll(() => server.remove());

test("a scanner that hangs is killed with its child, and its scan fails alone", async () => {
  const { user, projectId, address } = await projectToScan();
  const other = await projectToScan();
  expect(await scanNow(user, projectId)).toMatchObject({ state: "succeeded" });
  const found = await statusesIn(projectId);
  expect(Object.values(found)).toContain("Open");

  const orderToHang = path.join(programs, address);
  await writeFile(orderToHang, "");
  const { scanId } = await user.api.act("startScan", { projectId });
  const pids = await eventually<number[]>(async () => {
    return JSON.parse(await readFile(orderToHang, "utf8"));
  });
  const alive = () => pids.filter((pid) => describeProcess(pid));
  expect(await scanNow(other.user, other.projectId)).toMatchObject({ state: "succeeded" });
  expect(alive()).toHaveLength(2);

  expect(await untilEnded(scanId)).toMatchObject({
    state: "failed",
    attempts: 1,
    failure: expect.stringContaining("The scanner hung and was stopped after 35 minutes"),
  });
  expect(server.log).toContain("nmap was still running after 35 minutes, and was killed.");
  await eventually(() => expect(alive()).toEqual([]));
  expect((await readdir(temporary)).filter((name) => name.includes("scan"))).toEqual([]);
  expect(await statusesIn(projectId)).toEqual(found);

  await rm(orderToHang);
  expect(await scanNow(user, projectId)).toMatchObject({ state: "succeeded" });
});
