export * from "./api-tokens.ts";
export * from "./inputs.ts";
export * from "./links.ts";
export * from "./password.ts";
export type * from "./second-factor.ts";
