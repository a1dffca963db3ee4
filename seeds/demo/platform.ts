import type { Demo } from "./demo.ts";

export async function seedPlatform(_demo: Demo): Promise<void> {}
