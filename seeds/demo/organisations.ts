import type { Demo } from "./demo.ts";

export async function seedOrganisations(_demo: Demo): Promise<void> {}
