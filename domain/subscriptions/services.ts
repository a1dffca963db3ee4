import { countOf } from "#domain/common";

/** What a subscription's quantity counts, as one and as many. */
export const UNITS = {
  projects: ["project", "projects"],
  addresses: ["address", "addresses"],
  agents: ["agent", "agents"],
  urls: ["URL", "URLs"],
  seats: ["seat", "seats"],
  users: ["user", "users"],
  employees: ["employee", "employees"],
  days: ["day", "days"],
} as const;

export type Unit = keyof typeof UNITS;

/** What can be subscribed to, by handle. One that runs as a project is named after its type. */
export const SOLD_SERVICES = {
  "cyber-essentials": { name: "Cyber Essentials", unit: "projects" },
  "cyber-essentials-plus": { name: "Cyber Essentials Plus", unit: "projects" },
  "cyber-essentials-plus-fast-track": {
    name: "Cyber Essentials Plus fast-track",
    unit: "projects",
  },
  "security-assessment-basic": { name: "Basic security assessment", unit: "projects" },
  "security-assessment": { name: "Audited security assessment", unit: "projects" },
  "penetration-testing": { name: "Penetration testing", unit: "projects" },
  "vulnerability-scanning-external-infrastructure": {
    name: "External scanning",
    unit: "addresses",
  },
  "vulnerability-scanning-internal-infrastructure": { name: "Internal scanning", unit: "agents" },
  "vulnerability-scanning-web-application": { name: "Web application scanning", unit: "urls" },
  edr: { name: "MDR for endpoints", unit: "agents" },
  "edr-siem": { name: "MDR for endpoints and cloud", unit: "agents" },
  training: { name: "Awareness training", unit: "seats" },
  "professional-services": { name: "Professional services", unit: "days" },
} as const satisfies Record<string, { name: string; unit: Unit }>;

export type ServiceHandle = keyof typeof SOLD_SERVICES;

export const SERVICE_HANDLES = Object.keys(SOLD_SERVICES) as ServiceHandle[];

export const FREE_SERVICE = "security-assessment-basic" satisfies ServiceHandle;

function isServiceHandle(handle: string): handle is ServiceHandle {
  return Object.hasOwn(SOLD_SERVICES, handle);
}

export function serviceName(handle: string): string {
  return isServiceHandle(handle) ? SOLD_SERVICES[handle].name : handle;
}

export function unitOf(handle: string): Unit {
  return isServiceHandle(handle) ? SOLD_SERVICES[handle].unit : "projects";
}

/** "1 address", "1,200 seats". */
export function formatQuantity(quantity: number, unit: Unit): string {
  const [one, many] = UNITS[unit];
  return countOf(quantity, one, many);
}
