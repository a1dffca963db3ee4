export type * from "./browser-settings.ts";
export * from "./roles.ts";
