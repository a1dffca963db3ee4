import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/faults/**/*.test.ts"],
    // Without this, graphql loads once as ESM and once as CommonJS, and the copies reject each other.
    alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }],
    setupFiles: ["tests/support/quick-hashes.mjs"],
    maxWorkers: 2,
    testTimeout: 180_000,
    // The first start builds the web app.
    hookTimeout: 300_000,
  },
});
