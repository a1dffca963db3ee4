export * from "./current-set.ts";
export * from "./install.ts";
