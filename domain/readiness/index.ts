export * from "./controls.ts";
export * from "./result.ts";
export * from "./status.ts";
