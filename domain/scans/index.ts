export * from "./inputs.ts";
export * from "./readiness.ts";
export * from "./schedule.ts";
