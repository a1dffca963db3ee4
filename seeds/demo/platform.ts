import { STARTING_LEGAL_TEXTS } from "../content/legal-texts.ts";
import type { Demo } from "./demo.ts";

const DEMO_NOTICE =
  "## This is a demonstration\n\n" +
  "Its organisations and people are invented, and its password is public. **Enter no real data.**";

export async function seedPlatform(demo: Demo): Promise<void> {
  await demo.act("admin@demo.test", "publishLegalText", {
    page: "user-agreement",
    replaces: 1,
    body: `${DEMO_NOTICE}\n\n${STARTING_LEGAL_TEXTS["user-agreement"]}`,
    asksAgain: false,
  });
}
