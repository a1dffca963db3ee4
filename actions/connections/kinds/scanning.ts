import type { Context } from "#actions/common";
import { fetchExploitedList, tryExploitedFeed } from "#actions/findings";
import { workersOf } from "#actions/operations";
import { tryQualys } from "#actions/qualys";
import { availableScanners, versionOf } from "#actions/scanners";
import { countOf, listOf } from "#domain/common";
import type { TrackRecord } from "#domain/connections";
import { SCANNERS, SCANNER_NAMES, type ScannerName, missingScanner } from "#domain/scanners";
import type { Survey } from "./survey.ts";

async function recordOfScans({ tx }: Context, origin: "scanner" | "qualys"): Promise<TrackRecord> {
  const scans = tx
    .selectFrom("project_scans")
    .select(["finished_at", "failure"])
    .where("origin", "=", origin)
    .where("finished_at", "is not", null)
    .orderBy("finished_at", "desc")
    .limit(1);
  const succeeded = await scans.where("state", "=", "succeeded").executeTakeFirst();
  const failed = await scans.where("state", "=", "failed").executeTakeFirst();
  return {
    succeededAt: succeeded?.finished_at,
    failedAt: failed?.finished_at,
    error: failed?.failure,
  };
}

export async function surveyQualys(context: Context): Promise<Survey> {
  const connections = await context.tx
    .selectFrom("qualys_connection")
    .selectAll()
    .orderBy("name")
    .execute();
  const scans = await recordOfScans(context, "qualys");
  const record = { ...scans, isFailing: Boolean(scans.failedAt) };
  if (connections.length === 0) {
    return { provider: "none", summary: "No project can be linked to Qualys.", record };
  }
  const names = listOf(connections.map(({ name }) => name));
  return {
    provider: "outside",
    summary: `Linked projects are synced each day, through ${names}.`,
    record,
    async test() {
      const tries = await Promise.allSettled(connections.map((each) => tryQualys(context, each)));
      const failures = tries.flatMap((outcome, index) =>
        outcome.status === "rejected"
          ? `${connections[index]?.name}: ${(outcome.reason as Error).message}`
          : [],
      );
      if (failures.length > 0) throw new Error(failures.join(" "));
      return `Qualys answered a request for hosts, through ${names}.`;
    },
  };
}

function labelsOf(names: ScannerName[]): string {
  return listOf(names.map((name) => SCANNERS[name].label));
}

async function runScanner(name: ScannerName): Promise<string> {
  const version = await versionOf(name).catch(() => undefined);
  if (!version) throw new Error(`${SCANNERS[name].label} is installed, but does not run.`);
  return `${SCANNERS[name].label} ${version}`;
}

async function tryScanners(context: Context, installed: ScannerName[]): Promise<string> {
  if (!context.scansElsewhere) {
    return `Found ${listOf(await Promise.all(installed.map(runScanner)))}.`;
  }
  const live = (await workersOf(context.tx, "scans")).filter(({ isLive }) => isLive);
  if (live.length === 0) throw new Error("No scan worker is running, so scans wait in the queue.");
  return `Found ${countOf(live.length, "scan worker")}, with ${labelsOf(installed)}.`;
}

export async function surveyScanners(context: Context): Promise<Survey> {
  const installed = await availableScanners(context);
  // A scan more often fails for its target's sake than the scanner's, so only a test marks these.
  const record = await recordOfScans(context, "scanner");
  if (installed.length === 0) {
    return {
      provider: "none",
      summary: "No scanner is installed. Reports can be imported.",
      record,
    };
  }
  const place = context.scansElsewhere ? "a scan worker" : "the server";
  return {
    provider: "outside",
    summary: `Scans run on ${place}, with ${labelsOf(installed)}.`,
    details: SCANNER_NAMES.filter((name) => !installed.includes(name)).map(missingScanner),
    record,
    test: () => tryScanners(context, installed),
  };
}

export async function surveyExploitedList({ tx, kevFeedUrl: url }: Context): Promise<Survey> {
  const list = await tx.selectFrom("known_exploited_list").select("loaded_at").executeTakeFirst();
  const failure = await tx
    .selectFrom("failed_job")
    .select(["failed_at as failedAt", "message as error"])
    .where("task", "=", fetchExploitedList.name)
    .orderBy("failed_at", "desc")
    .executeTakeFirst();
  const record = { succeededAt: list?.loaded_at, ...failure, isFailing: failure !== undefined };
  if (!url) {
    return {
      provider: "built-in",
      summary: "The list changes when an admin loads a file.",
      record,
    };
  }
  return {
    provider: "outside",
    summary: `The list is fetched each day from ${new URL(url).host}.`,
    record,
    test: async () => `The feed lists ${countOf(await tryExploitedFeed(url), "entry", "entries")}.`,
  };
}
