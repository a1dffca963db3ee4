export * from "./line.ts";
export * from "./roles.ts";
export * from "./start.ts";
