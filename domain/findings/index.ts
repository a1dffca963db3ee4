export * from "./filter.ts";
export * from "./outcome.ts";
export * from "./record.ts";
export * from "./scan-inputs.ts";
export * from "./severity-looks.ts";
export * from "./severity.ts";
export * from "./sources.ts";
export * from "./statuses.ts";
