import type { Demo } from "./demo.ts";

export async function seedWebhooks(_demo: Demo): Promise<void> {}
