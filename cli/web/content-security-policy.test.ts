import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../paths.ts";
import { readSettings, startSettings } from "../settings.ts";
import { contentSecurityPolicy } from "./content-security-policy.ts";

test("a script adds its origin and nothing else", () => {
  const policy = contentSecurityPolicy(["https://stats.test:8443/a.js?site=1"]);
  expect(policy).toContain("default-src 'self' https://stats.test:8443;");
  expect(policy.replaceAll(" https://stats.test:8443", "")).toBe(contentSecurityPolicy([]));
});

test("Caddy sends the same policy", async () => {
  const caddyfile = await readFile(path.join(ROOT, "deploy/Caddyfile"), "utf8");
  const filled = caddyfile.replaceAll("{analytics}{tour}", " https://stats.test https://tour.test");
  const policy = contentSecurityPolicy(["https://stats.test/a.js", "https://tour.test/b.js"]);
  expect(filled).toContain(`header Content-Security-Policy "${policy}"`);
});

test.each([
  "stats.test/a.js",
  "http://stats.test/a.js",
  "https://user:secret@stats.test/a.js",
  "https://stats.test;script-src/a.js",
  "https://*.stats.test/a.js",
])("%s cannot be a script's address", (TOUR_SCRIPT_URL) => {
  expect(() => readSettings(startSettings, { TOUR_SCRIPT_URL })).toThrow(
    "TOUR_SCRIPT_URL must be an https URL",
  );
});
