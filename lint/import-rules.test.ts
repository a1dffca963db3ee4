import { expect, test } from "vitest";
import { importProblem } from "./import-rules.mjs";

test.each([
  ["domain/projects/stages.ts", "#domain/common"],
  ["actions/self-assessment/submit.ts", "#actions/projects"],
  ["actions/projects/create.ts", "../generated/database.ts"],
  ["web/features/home/HomePage.tsx", "#web/features/projects/index.ts"],
  ["web/app/routes.ts", "#web/features/home/HomePage.tsx"],
  ["cli/start.ts", "#embedded/engine"],
])("%s may import %s", (importer, specifier) => {
  expect(importProblem(importer, specifier)).toBeUndefined();
});

test.each([
  ["domain/projects/stages.ts", "node:fs", /no I\/O/],
  ["domain/projects/stages.ts", "#actions/projects", /may not import actions/],
  ["web/ui/Card.tsx", "#actions", /may not import actions/],
  ["actions/projects/create.ts", "#embedded/engine", /may not import embedded/],
  ["embedded/engine/sql.ts", "#domain/common", /may not import domain/],
  ["actions/self-assessment/submit.ts", "../projects/lock.ts", /through its index/],
  ["actions/projects/create.ts", "#actions/self-assessment", /comes after it/],
  ["web/ui/Card.tsx", "#web/features/home/index.ts", /may not import web\/features/],
])("%s may not import %s", (importer, specifier, message) => {
  expect(importProblem(importer, specifier)).toMatch(message);
});
