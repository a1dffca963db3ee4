export * from "./events.ts";
export * from "./inputs.ts";
export * from "./limits.ts";
export * from "./payload.ts";
export * from "./retries.ts";
export * from "./states.ts";
