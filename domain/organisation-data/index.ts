export * from "./erasure.ts";
export * from "./export.ts";
export * from "./inputs.ts";
export * from "./mentions.ts";
export * from "./paths.ts";
