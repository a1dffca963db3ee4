import type { Demo } from "./demo.ts";

export async function seedNotifications(_demo: Demo): Promise<void> {}
