export { runConformanceSuites } from "./conformance/suites.ts";
export { buildSchemas, createEngine } from "./engine.ts";
export { loadMetadata } from "./metadata/load.ts";
export type { Metadata } from "./metadata/types.ts";
export { createTranslator, type RootStatement, type Translate } from "./translator.ts";
