import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { invoicePdfPath } from "#domain/billing";
import { collectorScriptPath } from "#domain/internal-scanning";
import { findRunningServer } from "../../cli/data-directory.ts";
import { ROOT } from "../../cli/paths.ts";
import { digestsUnder } from "../support/backups.ts";
import { nessusReport } from "../support/nessus.ts";
import { launch, untilPrinted } from "../support/product-process.ts";
import { createProject, publishRepository, runIn } from "./project.ts";

const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-packages-"));
const project = path.join(folder, "a firm's project");
const installed = path.join(project, "node_modules/gatehouse");
let fromTarball: Record<string, string>;

beforeAll(() => createProject(project));

afterAll(() => rm(folder, { recursive: true, force: true }));

async function install(source: string) {
  await rm(installed, { recursive: true, force: true });
  await runIn(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  for (const name of ["typescript", "vitest", "eslint"]) {
    expect(existsSync(path.join(project, "node_modules", name)), name).toBe(false);
  }
  return digestsUnder(installed);
}

function launchInstalled(...args: string[]) {
  const inProject = 'cd "$0" && exec node_modules/.bin/gatehouse "$@"';
  return launch(["sh", "-c", inProject, project, ...args], { PORT: "0" });
}

async function gatehouse(...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await launchInstalled(...args).finished;
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

async function expectProductAt(url: string) {
  const authorization = `Bearer ${await gatehouse("token", "admin@demo.test")}`;
  async function get(address: string, accept = "*/*") {
    const reply = await fetch(url + address, { headers: { authorization, accept } });
    expect(reply.status, address).toBe(200);
    return reply.text();
  }
  await get("/healthz");
  const [script = "no script"] = /\/assets\/[^"]+\.js/.exec(await get("/", "text/html")) ?? [];
  expect((await get(script)).length).toBeGreaterThan(100);

  const reply = await fetch(`${url}/v1/graphql`, {
    method: "POST",
    headers: { authorization, "content-type": "application/json" },
    body: JSON.stringify({ query: "{ invoice(limit: 1) { id } }" }),
  });
  const { data } = await reply.json();
  // These need fonts, and a file that lies beside the code.
  expect(await get(invoicePdfPath(data.invoice[0].id))).toMatch(/^%PDF/);
  expect(await get(collectorScriptPath("gatehouse-collector.sh"))).toMatch(/^#!/);
}

async function expectDemoToRun(digests: Record<string, string>) {
  const server = launchInstalled("start", "--demo");
  onTestFinished(() => void server.child.kill());
  await untilPrinted(server, "is ready at");
  const { url = "" } = (await findRunningServer(path.join(project, ".data"))) ?? {};
  await expectProductAt(url);
  expect(await gatehouse("backup", "backup.zip")).toContain("Backed up");

  server.child.kill("SIGTERM");
  const { code, stderr } = await server.finished;
  expect(code, stderr).toBe(0);
  expect(stderr).not.toMatch(/Building|Installing|Error/);
  expect(existsSync(path.join(project, ".data/postgres/data/postmaster.pid"))).toBe(false);
  // Modes would not stop root, so this is what shows that the folder may be read-only.
  expect(await digestsUnder(installed)).toEqual(digests);
}

test("npm pack makes a package that holds only what runs, and serves the demo", async () => {
  const packed = await runIn(ROOT, "npm", "pack", "--json", `--pack-destination=${folder}`);
  fromTarball = await install(path.join(folder, JSON.parse(packed)[0].filename));
  const unwanted = /\.test\.tsx?$|^(tests|bench|\.cache|\.data|\.env)|^web\/(?!dist\/)|\/testing\b/;
  const own = Object.keys(fromTarball).filter((name) => !name.startsWith("node_modules/"));
  expect(own.filter((name) => unwanted.test(name))).toEqual([]);
  await expectDemoToRun(fromTarball);

  // A report is read in a thread that is compiled from the package's sources.
  await writeFile(path.join(project, "scan.nessus"), nessusReport(new Date(), { "192.0.2.1": [] }));
  const read = await gatehouse("scan", "read", "scan.nessus", "--json");
  expect(JSON.parse(read)).toMatchObject({ records: 0 });
});

// It goes in the first's place, as an upgrade would, which saves installing and seeding again.
test("a git URL gives the same files, which serve the demo", async () => {
  const fromGit = await install(await publishRepository(path.join(folder, "repository")));
  expect(fromGit).toEqual(fromTarball);
  await expectDemoToRun(fromGit);
});
