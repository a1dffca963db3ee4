export * from "./certified-subject.ts";
export * from "./deadlines.ts";
export * from "./declaration.ts";
export * from "./inputs.ts";
export * from "./marking.ts";
export * from "./moves.ts";
export * from "./progress.ts";
export * from "./statuses.ts";
