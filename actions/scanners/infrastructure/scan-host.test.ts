import { writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { inTemporaryFolder } from "../programs/temporary-folder.ts";
import { scanHost } from "./scan-host.ts";

/** Loopback always answers, so a stand-in for nmap reports on a host that does not. */
function scanReporting(host: string, record = vi.fn()) {
  const report = `<nmaprun scanner="nmap"><scaninfo protocol="tcp" services="1-100"/>${host}</nmaprun>`;
  const script = `#!${process.execPath}
    const file = process.argv[process.argv.indexOf("-oX") + 1];
    require("node:fs").writeFileSync(file, ${JSON.stringify(report)});`;
  return inTemporaryFolder(async (folder) => {
    await writeFile(path.join(folder, "nmap"), script, { mode: 0o755 });
    vi.stubEnv("PATH", folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    const examination = {
      signal: new AbortController().signal,
      progress: vi.fn(),
      note: vi.fn(),
      record,
    };
    return scanHost({ host: "localhost", address: "127.0.0.1" }, [[1, 100]], examination);
  });
}

const UP = '<status state="up"/><address addr="127.0.0.1" addrtype="ipv4"/>';

test("a host on which no port answers is not covered", async () => {
  const record = vi.fn();
  const host = `<host>${UP}<ports><extraports state="filtered" count="100"/></ports></host>`;
  expect(await scanReporting(host, record)).toBe(false);
  expect(record).not.toHaveBeenCalled();
});

test("a host that ran out of time is a failure", async () => {
  await expect(scanReporting(`<host timedout="true">${UP}</host>`)).rejects.toThrow(
    "within 30 minutes",
  );
});
