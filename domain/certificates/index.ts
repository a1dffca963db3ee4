export * from "./details.ts";
export * from "./external.ts";
export * from "./official.ts";
export * from "./outlook.ts";
export * from "./standing.ts";
