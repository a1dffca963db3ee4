import { expect, test } from "vitest";
import { projectPath } from "./paths.ts";

const project = { id: 7, project_type_id: "cyber-essentials", organisation_id: "org" };

test.each([
  ["platform", "/cyba-assess/7/scope/A2.1"],
  ["customer", "/application/cyber-compliance/cyba-assess/scope/A2.1?id=7"],
  ["partner", "/application/cyber-compliance/cyba-assess/scope/A2.1?id=7&org=org"],
] as const)("the %s group reads a question at %s", (group, path) => {
  expect(projectPath(group, project, "/scope/A2.1")).toBe(path);
});
