export * from "./faults.ts";
export * from "./inputs.ts";
export * from "./lanes.ts";
export * from "./scrub.ts";
