export * from "./collector-findings.ts";
export * from "./collector-report.ts";
export * from "./devices.ts";
export * from "./inputs.ts";
export * from "./install-steps.ts";
export * from "./systems.ts";
