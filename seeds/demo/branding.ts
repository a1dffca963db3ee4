import { readFile } from "node:fs/promises";
import { replaceLogo } from "#actions/branding";
import type { Demo } from "./demo.ts";

const KESTREL_ADMIN = "rival-partner@demo.test";

/** Kestrel Networks presents the portal as its own. Northgate IT keeps the default. */
export async function seedBranding(demo: Demo): Promise<void> {
  await demo.act(KESTREL_ADMIN, "saveBrandColours", {
    primary: "#0B6B6B",
    buttonText: "#FFFFFF",
    accent: "#DFF3F1",
    hover: "#F0A030",
  });
  const logo = await readFile(new URL("kestrel-logo.png", import.meta.url));
  await replaceLogo(await demo.as(KESTREL_ADMIN), logo);
}
