import type { Answer } from "#domain/question-sets";

const BUILDS = [
  { name: "LT", count: 14, type: "Laptop", system: "Windows 11 Enterprise 25H2", make: "Dell" },
  { name: "MAC", count: 3, type: "Laptop", system: "macOS 26.2", make: "Apple" },
  { name: "SRV", count: 1, type: "Server", system: "Windows Server 2025", make: "HPE" },
  { name: "PHONE", count: 5, type: "Phone", system: "iOS 26.2", make: "Apple" },
];

const DEVICES = BUILDS.flatMap(({ name, count, ...build }) =>
  Array.from({ length: count }, (_, index) => ({
    ...build,
    name: `${name}-${String(index + 1).padStart(2, "0")}`,
  })),
);

export const COMPUTERS = DEVICES.filter(({ type }) => type !== "Phone").map(({ name }) => name);

/** It has a printer in it, so that the import leaves something out. */
export const DEVICE_LIST = [
  "Device name,Type,Operating system,Make",
  ...DEVICES.map(({ name, type, system, make }) => [name, type, system, make].join(",")),
  "Reception,Printer,,Brother",
].join("\n");

/** Adds the list's Macs and its server to a self-assessment, so that the two agree. */
export function declaringEstate(answers: Record<string, Answer>): Record<string, Answer> {
  const macs = { quantity: "3", make: "Apple", os: "macos", version: "26" };
  const server = { quantity: "1", make: "HPE", os: "windows-server", version: "2025 Standard" };
  const computers = [...(answers["A2.6"]?.rows ?? []), macs];
  return { ...answers, "A2.6": { rows: computers }, "A2.7": { rows: [server] } };
}
