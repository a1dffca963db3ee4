import type { Demo } from "./demo.ts";

export async function seedBoardReport(_demo: Demo): Promise<void> {}
