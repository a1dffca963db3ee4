export * from "./definitions.ts";
export * from "./grants.ts";
