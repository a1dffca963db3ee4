import { Refusal, countOf } from "#domain/common";
import type { Coverage, ScanRecord } from "#domain/findings";
import type { Examination } from "../examination.ts";
import { requestAt } from "../guard/request.ts";
import { type Proxy, startProxy } from "./proxy.ts";
import { type Site, credentialsOf, isSignedIn, visit } from "./site.ts";
import { PAGE_CHECKS, STAGE_MINUTES, runWapiti } from "./wapiti.ts";

const GONE = [404, 410];

interface Crawl {
  site: Site;
  /** Where the target's own address led. */
  landingPath: string;
  proxy: Proxy;
  unfinished: string[];
}

/** Each page is an asset of its own, so that a scan closes nothing on a page that it missed. */
function assetOf({ url }: Site, path: string): string {
  return `${url.href} ${path}`;
}

/** From a location such as "GET /search (q)". */
function pathOf({ url }: Site, { location = "" }: ScanRecord): string {
  const path = /^\S+ (\/.*?)(?: \(.*\))?$/.exec(location)?.[1];
  return path ? new URL(url.origin + path).pathname : url.pathname;
}

async function landingPathOf(site: Site, signal: AbortSignal): Promise<string> {
  const { status, url } = await visit(site, site.url, signal);
  if (status < 300) return url.pathname;
  if (status !== 401 && status !== 403) throw new Refusal(`It answered with status ${status}.`);
  throw new Refusal(
    isSignedIn(site)
      ? `It did not accept the login (status ${status}).`
      : `It turned the scanner away (status ${status}). It may need a login.`,
  );
}

/** Those of the pages that the site now says do not exist. */
async function goneOf(site: Site, paths: string[], signal: AbortSignal): Promise<string[]> {
  const gone: string[] = [];
  for (const path of paths) {
    const options = { method: "HEAD", headers: credentialsOf(site), signal };
    const url = new URL(site.url.origin + path);
    const reply = await requestAt(site.destination, url, options).catch(() => undefined);
    signal.throwIfAborted();
    if (reply && GONE.includes(reply.status)) gone.push(path);
  }
  return gone;
}

async function coverageOf(
  { site, landingPath, proxy: { answered, failed }, unfinished }: Crawl,
  openAssets: string[],
  { signal, note }: Examination,
): Promise<Coverage[]> {
  const { url, destination } = site;
  // A session that ended, or a firewall that stepped in, would make every later check pass.
  if ((await landingPathOf(site, signal).catch(() => undefined)) !== landingPath) {
    signal.throwIfAborted();
    note(`${url.href} stopped letting the scanner in, so nothing there was closed.`);
    return [];
  }
  const prefix = assetOf(site, "");
  const missed = openAssets
    .flatMap((asset) => (asset.startsWith(prefix) ? asset.slice(prefix.length) : []))
    .filter((path) => !answered.has(path) && path !== url.pathname);
  const gone = await goneOf(site, missed, signal);
  const unknown = new Set([...failed, ...missed.filter((path) => !gone.includes(path))]).size;
  if (unknown > 0) {
    const pages = countOf(unknown, "page");
    note(`${pages} of ${url.href} could not be checked in full, so nothing there was closed.`);
  }

  const covering = (path: string, exceptChecks: string[]): Coverage => ({
    asset: assetOf(site, path),
    host: destination.host,
    isSignedIn: isSignedIn(site),
    ...(exceptChecks.length > 0 && { exceptChecks }),
  });
  const examined = [...answered, ...gone].filter((path) => !failed.has(path));
  const coverage = examined.map((path) => covering(path, unfinished));
  // Headers and cookies are reported at the target's own path, wherever that redirects to.
  const isRedirected = landingPath !== url.pathname && examined.includes(landingPath);
  return isRedirected ? [...coverage, covering(url.pathname, PAGE_CHECKS)] : coverage;
}

/** Scans one web application. `openAssets` are where the project has findings that are not fixed. */
export async function scanSite(
  site: Site,
  openAssets: string[],
  examination: Examination,
): Promise<void> {
  const { signal, progress, note, record } = examination;
  const { url, destination } = site;
  progress(0, `Exploring ${url.host}`);
  const landingPath = await landingPathOf(site, signal);
  const proxy = await startProxy(site);
  const running = runWapiti(url, proxy, examination);
  const { records, unfinished, isCrawlCutShort } = await running.finally(() => proxy.close());
  // Wapiti writes an empty report, and no error, for a site that it cannot reach.
  if (proxy.answered.size === 0) throw new Refusal("The scanner found no pages there.");
  if (isCrawlCutShort) note(`${url.href} was explored for only ${STAGE_MINUTES} minutes.`);
  if (unfinished.length > 0) note(`Some checks did not reach every page of ${url.href}.`);

  await record({
    records: records.map((found) => ({
      ...found,
      key: `${url.href} ${found.key}`,
      asset: assetOf(site, pathOf(site, found)),
      host: destination.host,
      isSignedIn: isSignedIn(site),
      seenAt: undefined,
    })),
    coverage: await coverageOf({ site, landingPath, proxy, unfinished }, openAssets, examination),
  });
}
