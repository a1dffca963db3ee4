import type { Demo } from "./demo.ts";

export async function seedPreMarking(_demo: Demo): Promise<void> {}
