import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/compose/**/*.test.ts"],
    globalSetup: "tests/support/product-setup.ts",
    testTimeout: 60_000,
  },
});
