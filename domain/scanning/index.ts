export * from "./outcome.ts";
export * from "./standing.ts";
export * from "./trend.ts";
