import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import type { ScanRecord } from "#domain/findings";
import type { Examination } from "../examination.ts";
import { requireScanner } from "../programs/find-scanner.ts";
import { readOutput } from "../programs/read-output.ts";
import { runProgram } from "../programs/run-program.ts";
import { ScannerFault } from "../programs/scanner-fault.ts";
import { inTemporaryFolder } from "../programs/temporary-folder.ts";
import type { Proxy } from "./proxy.ts";

export const STAGE_MINUTES = 15;

const SERVER_FAULTS = ["Internal Server Error", "Resource consumption"];

/** In the order that they run. The others run commands, read files or call third parties. */
const MODULES: Record<string, { label: string; checks?: string[] }> = {
  csp: { label: "its content security policy" },
  http_headers: { label: "its headers" },
  cookieflags: { label: "its cookies" },
  sql: { label: "SQL injection", checks: ["SQL Injection", ...SERVER_FAULTS] },
  xss: { label: "cross-site scripting", checks: ["Cross Site Scripting", ...SERVER_FAULTS] },
};

/** The checks that are made page by page. The rest are made once for the site. */
export const PAGE_CHECKS = Object.values(MODULES).flatMap(({ checks = [] }) => checks);

/** Browsers have dropped this header, and setting it is now advised against. */
const OBSOLETE = "X-XSS-Protection";

/** Time for the crawl and each module, and one stage to spare. */
const HUNG_AFTER_MINUTES = STAGE_MINUTES * (Object.keys(MODULES).length + 2);

const CRAWL_SHARE = 0.3;

export interface WapitiResult {
  records: ScanRecord[];
  /** The checks that ran out of time or broke before they had tried every page. */
  unfinished: string[];
  isCrawlCutShort: boolean;
}

function optionsFor(url: URL, proxy: Proxy, folder: string): string[] {
  const seconds = String(STAGE_MINUTES * 60);
  return [
    ...["--url", url.href, "--scope", "folder", "--module", Object.keys(MODULES).join(",")],
    ...["--proxy", proxy.address, "--endpoint", proxy.address, "--no-bugreport"],
    ...["--store-config", folder, "--store-session", folder, "--flush-session"],
    ...["--max-scan-time", seconds, "--max-attack-time", seconds, "--timeout", "15"],
    ...["--format", "json", "--verbose", "1"],
  ];
}

export function runWapiti(
  url: URL,
  proxy: Proxy,
  { signal, progress }: Examination,
): Promise<WapitiResult> {
  const unfinished = new Set<string>();
  let isCrawlCutShort = false;
  let running: string[] = [];
  let launched = 0;

  function onLine(line: string): void {
    const module = MODULES[/^\[\*\] Launching module (\w+)/.exec(line)?.[1] ?? ""];
    if (module) {
      const share = CRAWL_SHARE + ((1 - CRAWL_SHARE) * launched++) / Object.keys(MODULES).length;
      progress(share, `Checking ${url.host}: ${module.label}`);
      running = module.checks ?? [];
    }
    // A module that breaks prints a traceback, and Wapiti carries on with the next.
    if (/^Max attack time was reached|^[A-Z]\w*(Error|Exception) /.test(line)) {
      for (const check of running) unfinished.add(check);
    }
    isCrawlCutShort ||= line.startsWith("Max scan time was reached");
  }

  return inTemporaryFolder(async (folder) => {
    // Without this file, Wapiti would try to download it on every scan.
    await writeFile(path.join(folder, "apps.json"), "{}");
    const file = path.join(folder, "wapiti.json");
    const args = [...optionsFor(url, proxy, folder), "--output", file];
    const { privateAddress } = proxy;
    const environment = {
      http_proxy: privateAddress,
      https_proxy: privateAddress,
      PYTHONUNBUFFERED: "1",
    };
    const run = { folder, signal, limitMinutes: HUNG_AFTER_MINUTES, environment, onLine };
    const { code, errors } = await runProgram(requireScanner("wapiti"), args, run);
    if (code !== 0 || !existsSync(file))
      throw new ScannerFault(`wapiti ended with ${code}: ${errors}`);
    const records = (await readOutput(file)).records
      .filter(({ title }) => !title.includes(OBSOLETE))
      .map((found) => ({ ...found, title: found.title.replace(`${found.checkId}: `, "") }));
    return { records, unfinished: [...unfinished], isCrawlCutShort };
  });
}
