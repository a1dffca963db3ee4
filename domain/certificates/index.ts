export * from "./official.ts";
export * from "./standing.ts";
