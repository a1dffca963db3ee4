import { sql as raw } from "kysely";
import { afterAll, describe, expect, test } from "vitest";
import { perform } from "#actions";
import { type CallerContext } from "#actions/common";
import { currentQuestionSet, installQuestionSet } from "#actions/question-sets";
import { plusDays } from "#domain/common";
import { SECURITY_ASSESSMENT, SELF_ASSESSMENT } from "#domain/projects";
import { PART_EDITORS, type Place, questionAt } from "#domain/question-editor";
import type { QuestionSetContent } from "#domain/question-sets";
import { ROLES } from "#domain/tenancy";
import { cyberEssentials2026 } from "../../seeds/content/cyber-essentials/index.ts";
import { securityAssessment2026 } from "../../seeds/content/security-assessment/index.ts";
import { today } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import {
  FAULTY_QUESTIONS,
  postQuestions,
  previewOf,
  shippedSetId,
} from "../support/question-sets.ts";
import { securityAt } from "../support/security.ts";
import { createStaff } from "../support/tenants.ts";
import { admin, at, auditor, peopleOf, tenant } from "./support/cast.ts";
import { inTrialAs } from "../support/trials.ts";

const colleague = await createStaff("platform-admin");
const shipped = await shippedSetId(SELF_ASSESSMENT);

function edit(content: QuestionSetContent, place: Place, changes: object) {
  const seen = PART_EDITORS[place.part].read(content, place.key);
  return { ...place, seen, values: { ...seen, ...changes } };
}

const question = (key: string): Place => ({ part: "question", key });

describe("a preview", async () => {
  const latest = () => previewOf(SELF_ASSESSMENT);
  const { previewId } = await admin.api.act("startPreview", { copyOf: shipped });
  const { content: copy } = await latest();
  const trail = (operation: string) =>
    sql("select old_values, new_values from audit_entry where entity_id = $1 and operation = $2", [
      previewId,
      operation,
    ]);
  afterAll(() => sql("delete from question_set_preview where id = $1", [previewId]));

  test("begins as a whole copy, with one audit entry, and is the only one of its type", async () => {
    expect(copy.categories).toEqual(cyberEssentials2026.categories);
    expect(copy.scheme).toEqual(cyberEssentials2026.scheme);
    expect(await trail("insert")).toHaveLength(1);
    await expect(colleague.api.act("startPreview", { copyOf: shipped })).rejects.toThrow(
      "has a preview already",
    );
  });

  test("shows as PREVIEW to admins, and to nobody else at all", async () => {
    const where = { id: { _eq: previewId } };
    expect(await admin.api.rows("question_set_version", where, "state question_count")).toEqual([
      { state: "PREVIEW", question_count: 106 },
    ]);
    for (const role of ROLES.filter((each) => each !== "platform-admin")) {
      const { api } = peopleOf(tenant)[role];
      for (const table of ["question_set_preview", "question_set_version"]) {
        await expect(api.rows(table, where)).rejects.toMatchObject({ code: "validation-failed" });
      }
    }
    expect(await auditor.api.rows("question_set", where)).toEqual([]);
  });

  test("takes two admins' edits at once, unless they are to one part", async () => {
    const save = (user: typeof admin, key: string, guidance: string) =>
      user.api.act("savePreviewPart", { previewId, ...edit(copy, question(key), { guidance }) });
    await Promise.all([save(admin, "legal-name", "Mine"), save(colleague, "scope-extent", "Ours")]);
    await expect(save(colleague, "legal-name", "Theirs")).rejects.toThrow("Someone else changed");

    const { content } = await latest();
    expect(questionAt(content, "legal-name")?.guidance).toBe("Mine");
    expect(questionAt(content, "scope-extent")?.guidance).toBe("Ours");
    const label = "Question A1.1 (changed): Guidance";
    expect(await trail("update")).toContainEqual({
      old_values: { [label]: questionAt(copy, "legal-name")?.guidance },
      new_values: { [label]: "Mine" },
    });
  });

  test.each([
    [{ question: "Null\0" }, "question: Remove the broken character"],
    [{ question: ["Why?"] }, "takes text was given a list"],
    [{ number: "first" }, "number: Enter a number like A2.4.1"],
    [{ number: "a1.1" }, "The number a1.1 is taken"],
    [{ kind: "RADIO", choices: "none" }, "choices: This is the wrong type"],
  ])("refuses %j, and says why", async (changes, message) => {
    const input = edit((await latest()).content, question("scope-description"), changes);
    await expect(admin.api.act("savePreviewPart", { previewId, ...input })).rejects.toThrow(
      message,
    );
  });

  test("reports a faulty file by row, and imports none of it", async () => {
    const before = await latest();
    const checked = await postQuestions(admin.api, previewId, "/check", FAULTY_QUESTIONS);
    const saying = (row: number, words: string) =>
      expect.objectContaining({ row, message: expect.stringContaining(words) });
    expect((await checked.json()).problems).toEqual(
      expect.arrayContaining([
        saying(3, "Duplicate number"),
        saying(4, "Missing parent"),
        saying(5, "Circular dependency"),
      ]),
    );
    const query = `?name=faulty.csv&revision=${before.revision}`;
    const imported = await postQuestions(admin.api, previewId, query, FAULTY_QUESTIONS);
    expect((await imported.json()).message).toContain("nothing was imported");
    expect(await latest()).toEqual(before);
  });

  test("takes a LIVE version's export, reworded, with one audit entry", async () => {
    const exported = await admin.api.fetch(`/api/question-sets/${shipped}/file?format=csv`);
    const wording = questionAt(copy, "legal-name")!.question;
    const csv = (await exported.text()).replace(wording, "What is it called?");
    const { revision } = await latest();
    const send = () => postQuestions(admin.api, previewId, `?name=a.csv&revision=${revision}`, csv);
    expect((await send()).status).toBe(200);
    expect((await send()).status).toBe(409);

    const { content } = await latest();
    expect(content).toMatchObject({ name: copy.name, version: copy.version });
    expect(questionAt(content, "legal-name")?.question).toBe("What is it called?");
    const summary = "0 questions added, 2 changed and 0 removed";
    expect(await trail("import")).toEqual([
      { old_values: null, new_values: { file: "a.csv", summary } },
    ]);
  });

  test("takes a workbook as it was exported, and loses nothing", async () => {
    const exported = await admin.api.fetch(`/api/question-sets/${shipped}/file?format=xlsx`);
    const query = `?name=a.xlsx&revision=${(await latest()).revision}`;
    const imported = await postQuestions(admin.api, previewId, query, await exported.arrayBuffer());
    expect(imported.status).toBe(200);
    expect((await latest()).content.categories).toEqual(copy.categories);
  });

  test("is not published with a problem, nor discarded with an unseen edit", async () => {
    const { revision: earlier } = await latest();
    const seen = await admin.api.act("removePreviewPart", {
      previewId,
      revision: earlier,
      ...question("legal-name"),
    });
    await expect(admin.api.act("publishPreview", seen)).rejects.toThrow(
      'Mend 1 problem before publishing. Question set: A question needs the topic key "legal-name"',
    );
    await expect(
      colleague.api.act("discardPreview", { previewId, revision: earlier }),
    ).rejects.toThrow("The preview has changed");
    await colleague.api.act("discardPreview", seen);
    await expect(admin.api.act("publishPreview", seen)).rejects.toThrow("published or discarded");
  });
});

test.each([
  "update question_set set name = 'Other' where id = $1",
  "delete from question_set where id = $1",
  "update question_set_scheme set declaration = '{}' where id = $1",
  "update question_category set name = 'Other' where question_set_id = $1",
  "update question_subcategory set effort = 'low' where question_set_id <> $1",
  "delete from question where question_set_id = $1",
  "insert into question_category values (default, $1, 'more', 'More', '', 99)",
])("the database refuses: %s", async (statement) => {
  await expect(sql(statement, [shipped])).rejects.toThrow("cannot be changed");
});

/** Rolled back, so that no other test's project takes what is published. */
function inTrial(work: (context: CallerContext) => Promise<void>) {
  return inTrialAs(admin, work);
}

/** A copy of the current version, whose first question is reworded. */
async function publish(context: CallerContext, type: string, effectiveFrom: string) {
  const { tx } = context;
  await tx.deleteFrom("question_set_preview").where("project_type_id", "=", type).execute();
  const copyOf = (await currentQuestionSet(context, type)).id;
  const { previewId } = await perform(context, "startPreview", { copyOf });
  const { content } = await tx
    .selectFrom("question_set_preview")
    .select("content")
    .where("id", "=", previewId)
    .executeTakeFirstOrThrow();
  const save = (place: Place, changes: object) =>
    perform(context, "savePreviewPart", { previewId, ...edit(content, place, changes) });
  await save({ part: "details", key: "" }, { effectiveFrom });
  const first = question(content.categories[0]!.questions[0]!.topicKey);
  await perform(context, "publishPreview", await save(first, { question: "Reworded?" }));
  return previewId;
}

async function questionsAsked({ tx }: CallerContext, projectId: number) {
  const rows = await tx
    .selectFrom("ce_project_answer")
    .innerJoin("question", "question.id", "question_id")
    .select("question")
    .where("project_id", "=", projectId)
    .execute();
  return rows.map((row) => row.question);
}

async function subjectsFor({ tx }: CallerContext, { id }: { id: string }) {
  const items = await tx
    .selectFrom("inbox_item")
    .select("subject")
    .where("user_id", "=", id)
    .where("event", "like", "question-set.%")
    .execute();
  return items.map(({ subject }) => subject);
}

test.each([
  [SELF_ASSESSMENT, () => at("started")],
  [SECURITY_ASSESSMENT, () => securityAt("premium", "started", { tenant, auditor })],
])("a new %s project takes what is published, and a running one does not", async (type, start) => {
  const running = await start();
  await inTrial(async (context) => {
    const before = await questionsAsked(context, running.id);
    const id = await publish(context, type, "2020-01-01");
    const { projectId } = await perform(context, "createProject", {
      organisationId: tenant.client.id,
      projectTypeId: type,
      name: "Later",
    });
    expect(await questionsAsked(context, projectId)).toContain("Reworded?");
    expect((await questionsAsked(context, running.id)).sort()).toEqual(before.sort());

    const { rows } = await raw`select state, effective_from, project_count, changed_by_name
      from question_set_version where id = ${id}`.execute(context.tx);
    expect(rows).toEqual([
      { state: "LIVE", effective_from: today(), project_count: 1, changed_by_name: admin.name },
    ]);
    const told = [expect.stringMatching(/^New questions: .*, revision 1$/)];
    expect(await subjectsFor(context, auditor)).toEqual(told);
    expect(await subjectsFor(context, colleague)).toEqual(told);
    expect(await subjectsFor(context, admin)).toEqual([]);
  });
});

test("a version waits for its first day, and of two on one day the later wins", () =>
  inTrial(async (context) => {
    const tomorrow = plusDays(today(), 1);
    await publish(context, SELF_ASSESSMENT, tomorrow);
    const later = await publish(context, SELF_ASSESSMENT, tomorrow);
    const takenOn = async (day: string) =>
      (await currentQuestionSet({ ...context, today: day }, SELF_ASSESSMENT)).id;
    expect(await takenOn(today())).toBe(shipped);
    expect(await takenOn(tomorrow)).toBe(later);
  }));

test("a release does not displace the firm's own wording, and admins are told", () =>
  inTrial(async (context) => {
    const own = await publish(context, SECURITY_ASSESSMENT, today());
    const { name } = await currentQuestionSet(context, SECURITY_ASSESSMENT);
    const next = { ...securityAssessment2026, version: "next", name, effectiveFrom: today() };
    await installQuestionSet(context, SECURITY_ASSESSMENT, next);
    await installQuestionSet(context, SECURITY_ASSESSMENT, next);

    expect((await currentQuestionSet(context, SECURITY_ASSESSMENT)).id).toBe(own);
    const waiting = (await subjectsFor(context, colleague)).filter((each) => /waiting/.test(each));
    expect(waiting).toEqual([`New questions are waiting for you: ${name}`]);
    await expect(
      installQuestionSet(context, SECURITY_ASSESSMENT, { ...next, version: "local-2" }),
    ).rejects.toThrow("local_versions_are_apart");
  }));
