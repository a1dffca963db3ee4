export * from "./carry-over.ts";
export * from "./comparison.ts";
export * from "./confirmations.ts";
export * from "./inputs.ts";
export * from "./notes.ts";
export * from "./source.ts";
export type * from "./types.ts";
