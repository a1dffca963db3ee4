export * from "./inputs.ts";
export * from "./links.ts";
export * from "./password.ts";
