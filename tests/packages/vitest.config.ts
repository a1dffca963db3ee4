import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/packages/**/*.test.ts"],
    // With an empty cache, npm fetches every dependency.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
