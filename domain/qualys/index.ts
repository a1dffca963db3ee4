export * from "./agent-steps.ts";
export * from "./inputs.ts";
export * from "./settings.ts";
