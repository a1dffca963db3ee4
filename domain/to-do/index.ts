export * from "./filter.ts";
export * from "./inputs.ts";
export * from "./item.ts";
export * from "./paths.ts";
export * from "./roles.ts";
export * from "./rules.ts";
export * from "./where.ts";
