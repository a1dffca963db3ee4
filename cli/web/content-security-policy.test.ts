import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../paths.ts";
import { readSettings, startSettings } from "../settings.ts";
import {
  DATA_POLICY,
  RELAY_POLICY,
  SECURITY_HEADERS,
  contentSecurityPolicy,
} from "./content-security-policy.ts";

test("a script adds its origin and nothing else", () => {
  const policy = contentSecurityPolicy(["https://stats.test:8443/a.js?site=1"]);
  expect(policy).toContain("script-src 'self' https://stats.test:8443;");
  expect(policy.replaceAll(" https://stats.test:8443", "")).toBe(contentSecurityPolicy([]));
});

test("Caddy sends the same policies and headers", async () => {
  const caddyfile = await readFile(path.join(ROOT, "deploy/Caddyfile"), "utf8");
  const filled = caddyfile.replaceAll("{analytics}{tour}", " https://stats.test https://tour.test");
  const policy = contentSecurityPolicy(["https://stats.test/a.js", "https://tour.test/b.js"]);
  for (const each of [policy, RELAY_POLICY, DATA_POLICY]) expect(filled).toContain(`"${each}"`);
  const unquoted = filled.replaceAll('"', "").toLowerCase();
  for (const [name, value] of SECURITY_HEADERS) {
    expect(unquoted).toContain(`${name} ${value.toLowerCase()}`);
  }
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
