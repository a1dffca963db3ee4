export * from "./entries.ts";
export * from "./filter.ts";
