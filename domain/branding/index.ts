export * from "./brand.ts";
export * from "./contrast.ts";
export * from "./inputs.ts";
export * from "./limits.ts";
