export * from "./inputs.ts";
export * from "./rules.ts";
