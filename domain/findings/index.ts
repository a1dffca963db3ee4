export * from "./record.ts";
export * from "./severity.ts";
export * from "./sources.ts";
export * from "./statuses.ts";
