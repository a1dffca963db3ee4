import { loadExploitedList, recordScan } from "#actions/findings";
import { plusDays } from "#domain/common";
import type { Source } from "#domain/findings";
import { PROJECT_TYPES, SCANNING_TYPES, type ScanningKind } from "#domain/projects";
import type { Demo } from "./demo.ts";
import { DEMO_EXPLOITED_LIST, type SketchName, recordOf } from "./finding-sketches.ts";
import { buyProject } from "./buy.ts";
import { replayReadiness } from "./readiness.ts";

/** A finding, and the first and last of the story's scans that report it, counting from 0. */
type Sighting = [sketch: SketchName, first?: number, last?: number];

interface Story {
  client: string;
  partner: string;
  kind: ScanningKind;
  source: Source;
  fileName: string;
  scansDaysAgo: number[];
  hosts: Record<string, Sighting[]>;
}

const BRAMLEY = { client: "Bramley Logistics", partner: "partner@demo.test" };
const NESSUS = { source: "nessus", fileName: "Perimeter.nessus" } as const;

/** The addresses are those reserved for documentation and for private networks. */
const STORIES: Story[] = [
  {
    ...BRAMLEY,
    ...NESSUS,
    kind: "external",
    scansDaysAgo: [62, 34, 16, 2],
    hosts: {
      "203.0.113.10": [["webServer"], ["oldTls", 0, 1], ["weakCiphers"], ["timestamps"]],
      "203.0.113.11": [["sshRace", 0, 0], ["sshTruncation", 0, 0], ["log4j", 2], ["timestamps"]],
      "203.0.113.12": [["webServer"], ["oldTls"], ["weakCiphers"], ["vpnFirmware", 3]],
      "203.0.113.25": [["mailServer", 3], ["sshRace", 0, 2], ["sshTruncation", 1], ["timestamps"]],
    },
  },
  {
    ...BRAMLEY,
    kind: "web",
    source: "zap",
    fileName: "Tracking site.json",
    scansDaysAgo: [40, 5],
    hosts: {
      "track.bramley.test": [["sqlInjection", 0, 0], ["scripting", 1], ["noPolicy"], ["noSniff"]],
    },
  },
  {
    ...BRAMLEY,
    kind: "internal",
    source: "openvas",
    fileName: "Depot network.xml",
    scansDaysAgo: [31, 3],
    hosts: {
      "10.20.0.5": [["smbSigning"], ["windowsUpdate", 1]],
      "10.20.0.31": [["smb", 0, 0], ["smbSigning"], ["windowsUpdate", 1]],
    },
  },
  {
    ...NESSUS,
    client: "Elmstead Housing",
    partner: "partner@demo.test",
    kind: "external",
    scansDaysAgo: [33, 4],
    hosts: { "198.51.100.7": [["webServer"], ["oldTls", 0, 0], ["timestamps"]] },
  },
  {
    ...NESSUS,
    client: "Fenwick Architects",
    partner: "rival-partner@demo.test",
    kind: "external",
    scansDaysAgo: [6],
    hosts: { "192.0.2.44": [["webServer"], ["sshRace"], ["weakCiphers"]] },
  },
];

interface Scan {
  story: Story;
  project: { id: number; organisation_id: string };
  /** Its place among the story's scans. */
  index: number;
  daysAgo: number;
}

/** Buys the story's project, and gives the scans that are to come. */
async function begin(demo: Demo, story: Story): Promise<Scan[]> {
  const { partner, scansDaysAgo } = story;
  const projectTypeId = SCANNING_TYPES[story.kind];
  const organisationId = await demo.organisationId(story.client);
  const { name: title } = PROJECT_TYPES[projectTypeId];
  const startedDaysAgo = Math.max(...scansDaysAgo) + 1;
  const buying = await demo.as(partner, startedDaysAgo);
  const id = await buyProject(buying, organisationId, projectTypeId, title);
  const project = { id, organisation_id: organisationId };
  return scansDaysAgo.map((daysAgo, index) => ({ story, project, index, daysAgo }));
}

async function importScan(demo: Demo, { story, project, index, daysAgo }: Scan): Promise<void> {
  const records = Object.entries(story.hosts).flatMap(([host, sightings]) =>
    sightings
      .filter(([, first = 0, last = index]) => first <= index && index <= last)
      .map(([name]) => recordOf(host, name)),
  );
  const coverage = Object.keys(story.hosts).map((host) => ({ asset: host, host }));
  await recordScan(
    await demo.as(story.partner, daysAgo),
    project,
    { origin: "import", name: story.fileName, source: story.source },
    [{ records, coverage }],
  );
}

async function acceptOneRisk(demo: Demo): Promise<void> {
  const { tx, today } = await demo.as("customer@demo.test");
  await tx
    .updateTable("finding")
    .set({
      status: "Mitigated",
      accepted_reason: "The depot's handheld scanners need it. They are replaced next quarter.",
      accepted_until: plusDays(today, 75),
    })
    .where("host", "=", "203.0.113.12")
    .where("check_id", "=", "oldTls")
    .execute();
}

export async function seedFindings(demo: Demo): Promise<void> {
  const list = Buffer.from(DEMO_EXPLOITED_LIST);
  await loadExploitedList(await demo.as("admin@demo.test"), list, "The demo's short extract");
  const scans: Scan[] = [];
  for (const story of STORIES) scans.push(...(await begin(demo, story)));
  // In the order of time, so that the history of readiness can be written between them.
  for (const scan of scans.toSorted((one, other) => other.daysAgo - one.daysAgo)) {
    const dayBefore = scan.daysAgo + 1;
    await replayReadiness(demo, scan.project.organisation_id, dayBefore, dayBefore);
    await importScan(demo, scan);
  }
  await acceptOneRisk(demo);
}
