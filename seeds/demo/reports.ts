import type { Demo } from "./demo.ts";

export async function seedReports(_demo: Demo): Promise<void> {}
