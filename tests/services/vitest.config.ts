import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/services/**/*.test.ts"],
    testTimeout: 30_000,
    // The first start builds the web app.
    hookTimeout: 180_000,
  },
});
