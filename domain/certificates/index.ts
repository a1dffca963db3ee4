export * from "./details.ts";
export * from "./official.ts";
export * from "./standing.ts";
