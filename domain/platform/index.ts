export * from "./checklist.ts";
export * from "./flags.ts";
export * from "./inputs.ts";
export * from "./legal.ts";
