import type { Demo } from "./demo.ts";

export async function seedRenewal(_demo: Demo): Promise<void> {}
