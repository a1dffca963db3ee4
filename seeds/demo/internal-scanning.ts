import { onOccasion } from "#actions/common";
import { takeReport } from "#actions/internal-scanning";
import { type CollectorReport, SYSTEMS, type System } from "#domain/internal-scanning";
import { SCANNING_TYPES } from "#domain/projects";
import type { Demo } from "./demo.ts";

const CUSTOMER = "customer@demo.test";

/** After the project's latest import, so that its timeline runs forwards. */
const CODES_DAYS_AGO = 2;

const LISTED = [
  { name: "Reception PC", systemName: "BL-RECEPTION", deviceType: "Desktop", isSampleSet: true },
  { name: "Depot office PC", systemName: "BL-DEPOT-01", deviceType: "Desktop" },
  { name: "Weighbridge PC", systemName: "BL-WEIGH-01", deviceType: "Desktop" },
  { name: "Routing server", systemName: "bl-routing", deviceType: "Server", isSampleSet: true },
  { name: "Dispatch phone", os: "Android", version: "16", deviceType: "Mobile", covered: false },
];

const MACHINES = {
  windows: { os: "Windows 11 Pro", version: "25H2", build: "26200.7171" },
  mac: { os: "macOS", version: "26.1", build: "25B78" },
  linux: { os: "Ubuntu", version: "24.04", build: "6.8.0-88-generic", isServer: true },
} satisfies Partial<Record<System, Partial<CollectorReport>>>;

type Sent = [daysAgo: number, keyof typeof MACHINES, hostname: string, Partial<CollectorReport>];

const WINDOWS_UPDATE = { name: "Cumulative Update for Windows 11", rating: "Critical" };
const PACKAGES = [
  { name: "openssl", version: "3.0.13-0ubuntu3.6" },
  { name: "sudo", version: "1.9.15p5-3ubuntu5.24.04.1" },
];

const REPORTS: Sent[] = [
  [16, "windows", "BL-DEPOT-01", { encryption: "off", pending: [WINDOWS_UPDATE] }],
  [9, "windows", "BL-RECEPTION", { malware: "outdated", pending: [WINDOWS_UPDATE] }],
  [1, "linux", "bl-routing", { malware: "unknown", pending: PACKAGES }],
  [1, "mac", "chloes-macbook", { firewall: "off" }],
  [0, "windows", "BL-RECEPTION", {}],
];

const HEALTHY = { firewall: "on", encryption: "on", malware: "on", updates: "current" } as const;

export async function seedInternalScanning(demo: Demo): Promise<void> {
  const { id: projectId } = await demo.context.tx
    .selectFrom("project")
    .select("id")
    .where("organisation_id", "=", await demo.organisationId("Bramley Logistics"))
    .where("project_type_id", "=", SCANNING_TYPES.internal)
    .executeTakeFirstOrThrow();
  for (const device of LISTED) {
    const input = { projectId, covered: true, isSampleSet: false, ...device };
    await demo.act(CUSTOMER, "addDevice", input, 17);
  }

  const codes = new Map<System, string>();
  for (const [daysAgo, system, hostname, answers] of REPORTS) {
    const code =
      codes.get(system) ??
      (await demo.act(CUSTOMER, "issueActivationCode", { projectId, system }, CODES_DAYS_AGO)).code;
    codes.set(system, code);
    const { now } = await demo.as(CUSTOMER, daysAgo);
    const machine = { family: SYSTEMS[system].family, hostname, machineId: hostname };
    const usual = { isServer: false, pending: [], ...HEALTHY, ...MACHINES[system] };
    const asDevice = await onOccasion(demo.context, { cause: "demo", now });
    await takeReport(asDevice, { code, ...machine, ...usual, ...answers });
  }
}
