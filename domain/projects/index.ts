export * from "./countdown.ts";
export * from "./duplicates.ts";
export * from "./inputs.ts";
export * from "./paths.ts";
export * from "./project-types.ts";
export * from "./scanning.ts";
