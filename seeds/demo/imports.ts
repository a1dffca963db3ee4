import type { Demo } from "./demo.ts";

export async function seedImports(_demo: Demo): Promise<void> {}
