export * from "./accepting.ts";
export * from "./answer-flags.ts";
export * from "./clean.ts";
export { byTopic, flagsOf, preMark } from "./pre-mark.ts";
export type * from "./rule.ts";
export { RULES } from "./rules/index.ts";
export * from "./declared.ts";
