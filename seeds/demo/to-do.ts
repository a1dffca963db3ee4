import type { Demo } from "./demo.ts";

export async function seedToDo(_demo: Demo): Promise<void> {}
