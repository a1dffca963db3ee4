import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL_ROLES } from "#domain/tenancy";
import { TRAINING_READERS } from "#domain/training";
import { assignToDoInput } from "./inputs.ts";
import { TO_DO_KIND_NAMES, type ToDoItem, dueInWords } from "./item.ts";
import { toDoPath, workPath } from "./paths.ts";
import { TO_DO_READERS } from "./roles.ts";
import { ownerProblem, whyDateIsFixed } from "./rules.ts";
import { toDoWhere } from "./where.ts";

const ID = "00000000-0000-4000-8000-000000000001";

const ITEM: ToDoItem = {
  id: "i",
  organisation_id: "o",
  project_id: 7,
  project_type_id: "vulnerability-scanning-web-application",
  kind: "scan",
  title: "Upgrade",
  subject: "Web scanning",
  page: "/findings",
  severity: "high",
  findings: 2,
  known_exploited: false,
  owner_id: null,
  owner_name: null,
  due_on: null,
  is_due_fixed: false,
};

test("only those who read training records read the list", () => {
  expect(TRAINING_READERS).toEqual(expect.arrayContaining(TO_DO_READERS));
});

test.each([
  ["scan", "customer", true],
  ["question", "partner-admin", true],
  ["pen-test", "board-member", false],
  ["roadmap", "board-member", true],
  ["training", "customer", false],
] as const)("a %s item can go to a %s: %s", (kind, role, isAllowed) => {
  const problem = ownerProblem({ kind, title: "It" }, { name: "Ben", roles: [role] });
  expect(problem === undefined).toBe(isAllowed);
});

test("whoever may own an item can read the list", () => {
  const property = fc.property(
    fc.constantFrom(...TO_DO_KIND_NAMES),
    fc.subarray(ALL_ROLES),
    (kind, roles) =>
      ownerProblem({ kind, title: "It" }, { name: "Ben", roles }) !== undefined ||
      roles.some((role) => TO_DO_READERS.includes(role)),
  );
  fc.assert(property, { seed: 1 });
});

test("only a date that the source fixed cannot move", () => {
  expect(whyDateIsFixed(ITEM)).toBeUndefined();
  expect(whyDateIsFixed({ kind: "scan", is_due_fixed: true })).toContain("14 days");
  expect(whyDateIsFixed({ kind: "question", is_due_fixed: true })).toContain("scheme");
});

test.each([
  [null, "No date"],
  ["2026-03-09", "1 day overdue"],
  ["2026-03-10", "Due today"],
  ["2026-03-12", "2 days left"],
])("due %s reads %s", (dueOn, words) => {
  expect(dueInWords(dueOn, "2026-03-10")).toBe(words);
});

test("soon is today and the next six days", () => {
  const where = toDoWhere("o", { due: "soon" }, { userId: "u", today: "2026-02-25" });
  expect(where.due_on).toEqual({ _gte: "2026-02-25", _lte: "2026-03-03" });
});

const COURSE = { kind: "training", project_id: null, project_type_id: null } as const;

test.each<[Partial<ToDoItem>, string]>([
  [{}, "/application/vulnerability/scanners/web/findings?id=7&org=o&fix=i"],
  [
    { kind: "roadmap", project_type_id: "security-assessment" },
    "/application/security-assessment/exec-summary-roadmap?id=7&org=o&open=i",
  ],
  [{ ...COURSE, owner_id: "other" }, "/application/training?org=o&person=other"],
  [{ ...COURSE, owner_id: "u" }, "/application/training/courses/i"],
])("a partner opens %o at %s", (changes, path) => {
  expect(workPath({ ...ITEM, ...changes }, { group: "partner", userId: "u" })).toBe(path);
});

test("any search survives the address", () => {
  const property = fc.property(fc.string({ minLength: 1, unit: "grapheme" }), (search) => {
    const [, query] = toDoPath("customer", "o", { search }).split("?");
    return new URLSearchParams(query).get("search") === search;
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [0, "at least one"],
  [101, "up to 100"],
])("assigning %i items is refused", async (count, words) => {
  const input = { organisationId: ID, itemIds: Array.from({ length: count }, () => ID) };
  await expect(assignToDoInput.validate(input)).rejects.toThrow(words);
});
