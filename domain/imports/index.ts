export * from "./columns.ts";
export * from "./inputs.ts";
export * from "./plan.ts";
export * from "./preview.ts";
export * from "./read-row.ts";
