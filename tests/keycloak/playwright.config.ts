import { defineConfig } from "playwright/test";
import base from "../../playwright.config.ts";

export default defineConfig({
  ...base,
  testDir: ".",
  globalSetup: "./stack.ts",
  workers: 1,
  outputDir: "../../test-results/keycloak",
});
