export * from "./citations.ts";
export * from "./devices.ts";
export * from "./evidence.ts";
export * from "./findings.ts";
export * from "./freshness.ts";
export * from "./plus-tests.ts";
export * from "./subjects.ts";
export * from "./views.ts";
