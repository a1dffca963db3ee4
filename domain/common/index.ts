export * from "./days.ts";
export * from "./fields.ts";
export * from "./formats.ts";
export * from "./markdown.ts";
export * from "./patterns.ts";
export * from "./refusal.ts";
export * from "./theme.ts";
export * from "./working-days.ts";
