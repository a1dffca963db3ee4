import { defineConfig } from "vitest/config";

// Without this, graphql loads once as ESM and once as CommonJS, and the copies reject each other.
const alias = [{ find: /^graphql$/, replacement: "graphql/index.js" }];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          alias,
          include: ["**/*.test.ts"],
          exclude: ["node_modules", "tests"],
          testTimeout: 30_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
