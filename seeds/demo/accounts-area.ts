import type { Demo } from "./demo.ts";

export async function seedAccounts(_demo: Demo): Promise<void> {}
