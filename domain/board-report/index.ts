export * from "./access.ts";
export * from "./inputs.ts";
export * from "./months.ts";
