import type { Demo } from "./demo.ts";

export async function seedReadiness(_demo: Demo): Promise<void> {}
