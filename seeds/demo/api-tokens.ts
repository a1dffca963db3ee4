import type { Demo } from "./demo.ts";

/** The token itself is thrown away, so the list has something to show and nothing to steal. */
export async function seedApiTokens(demo: Demo): Promise<void> {
  await demo.act("partner@demo.test", "createApiToken", { name: "Renewals report", days: 90 }, 12);
}
