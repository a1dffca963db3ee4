import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import reactHooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";
import { importRules } from "./lint/import-rules.mjs";

const TESTS = ["tests/**", "**/*.test.ts", "**/*.test.tsx"];

export const TYPED_FILES = { files: ["**/*.ts", "**/*.tsx"], ignores: TESTS };

export default defineConfig(
  globalIgnores([
    "dist",
    "web/dist",
    ".data",
    ".cache",
    "test-results",
    "**/generated",
    "**/*.generated.ts",
  ]),
  js.configs.recommended,
  {
    plugins: { gatehouse: { rules: { imports: importRules } } },
    rules: { "gatehouse/imports": "error", eqeqeq: ["error", "smart"] },
  },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.recommended],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  {
    ...TYPED_FILES,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: "./tsconfig.source.json" } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  { files: ["web/**/*.ts", "web/**/*.tsx"], extends: [reactHooks.configs.flat.recommended] },
);
