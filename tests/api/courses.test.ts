import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { perform } from "#actions";
import { type CallerContext } from "#actions/common";
import { findLiveCourse, installCourses, loadCourseVersion } from "#actions/courses";
import { toDraft } from "#domain/courses";
import { testCourse } from "../support/course-content.ts";
import type { ActionName } from "../support/api.ts";
import { createStaff } from "../support/tenants.ts";
import { inTrialAs } from "../support/trials.ts";

const admin = await createStaff("platform-admin");

interface Edit {
  courseId: string;
  previewId: string;
  revision: number;
}

/** Rolled back, since every organisation sees the same courses. */
function undone(work: (context: CallerContext) => Promise<void>) {
  return inTrialAs(admin, work);
}

/** A course of its own, installed as a release would. */
async function installed(context: CallerContext) {
  const handle = randomUUID();
  const { lessons, questions, ...details } = testCourse({ title: `Doors ${handle}` });
  const shipped = {
    ...details,
    handle,
    lessons: lessons.map((each) => ({ ...each, key: undefined })),
    questions: questions.map((each) => ({ ...each, key: undefined })),
  };
  const ship = (changes = {}) => installCourses(context, [{ ...shipped, ...changes }]);
  await ship();
  const { courseId } = await context.tx
    .selectFrom("course")
    .select("id as courseId")
    .where("handle", "=", handle)
    .executeTakeFirstOrThrow();
  const act = (name: ActionName, input: object) => perform(context, name, input) as Promise<Edit>;
  const live = async () =>
    loadCourseVersion(context, (await findLiveCourse(context, courseId))?.versionId ?? "");
  return { courseId, act, live, ship, shipped };
}

test("edits reach learners together when published, and the last version stays as it was", () =>
  undone(async (context) => {
    const { courseId, act, live } = await installed(context);
    const first = await live();
    const { previewId } = await act("startCoursePreview", { courseId });
    const [dropped, kept] = first.questions;
    const options = [
      { text: "Ask", isRight: true },
      { text: "Wait", isRight: false },
      { text: "Ring", isRight: true },
    ];
    const question = { previewId, kind: "multiple", options, explanation: "Both help." };
    await act("saveCourseQuestion", {
      ...question,
      prompt: "A stranger?",
      key: kept?.key,
      revision: 1,
    });
    await act("saveCourseQuestion", { ...question, prompt: "A courier?" });
    let seen = await act("saveCourseLesson", {
      previewId,
      title: "Keys",
      body: "word ".repeat(400),
    });
    seen = await act("moveCoursePart", { ...seen, key: first.lessons[0]?.key, direction: "down" });
    seen = await act("removeCoursePart", { ...seen, key: dropped?.key });
    expect(await live()).toEqual(first);

    await act("publishCourse", seen);
    const second = await live();
    expect(second.lessons.map(({ title }) => title)).toEqual(["Visitors", "Badges", "Keys"]);
    expect(second.questions.map(({ rightOptions }) => rightOptions)).toEqual([[0, 2], [2], [0, 2]]);
    expect(await loadCourseVersion(context, first.id)).toEqual({ ...first, state: "RETIRED" });
    const row = await context.tx
      .selectFrom("course_version")
      .select(["version", "minutes", "lesson_count", "question_count"])
      .where("id", "=", previewId)
      .executeTakeFirst();
    expect(row).toEqual({ version: 2, minutes: 4, lesson_count: 3, question_count: 3 });

    const entries = await context.tx
      .selectFrom("audit_entry")
      .select(["operation", "entity", "old_values", "new_values"])
      .where("actor_id", "=", admin.id)
      .where("entity", "in", ["course_lesson", "course_question"])
      .execute();
    expect(entries).toHaveLength(5);
    expect(entries).toContainEqual({
      operation: "update",
      entity: "course_question",
      old_values: expect.objectContaining({ Question: kept?.prompt }),
      new_values: expect.objectContaining({ Question: "A stranger?", course: first.title }),
    });
  }));

test("a stale edit is refused, and an edit to another part is not", () =>
  undone(async (context) => {
    const { courseId, act, live, shipped } = await installed(context);
    const [badges, visitors] = (await live()).lessons;
    const seen = await act("startCoursePreview", { courseId });
    const save = (key?: string) =>
      act("saveCourseLesson", { ...seen, key, title: key, body: "New" });
    await save(badges?.key);
    await expect(save(badges?.key)).rejects.toThrow("Someone has changed this lesson");
    await save(visitors?.key);
    await expect(save(randomUUID())).rejects.toThrow("Someone has removed this lesson");
    const details = { ...seen, title: shipped.title, summary: "New", passMark: 50 };
    const latest = await act("saveCourseDetails", details);
    await expect(act("saveCourseDetails", details)).rejects.toThrow("changed these details");
    for (const name of ["publishCourse", "discardCoursePreview", "removeCoursePart"] as const) {
      await expect(act(name, { ...seen, key: badges?.key })).rejects.toThrow("since you looked");
    }
    const rise = act("moveCoursePart", { ...latest, key: badges?.key, direction: "up" });
    await expect(rise).rejects.toThrow("cannot move further up");
    await expect(act("startCoursePreview", { courseId })).rejects.toThrow("has a preview already");
    await act("publishCourse", latest);
    await expect(save(badges?.key)).rejects.toThrow("published or discarded");
  }));

test("a new course cannot be published half made, and goes when its preview is discarded", () =>
  undone(async (context) => {
    const { act, shipped } = await installed(context);
    const details = {
      title: shipped.title.toUpperCase(),
      summary: "Who may come in.",
      passMark: 80,
    };
    await expect(act("addCourse", details)).rejects.toThrow("Another course is called");
    let seen = await act("addCourse", { ...details, title: randomUUID() });
    await expect(act("publishCourse", seen)).rejects.toThrow("at least one lesson. The quiz needs");
    await expect(act("withdrawCourse", seen)).rejects.toThrow("never been published");
    const lesson = { previewId: seen.previewId, title: "Keys", body: "Keep them." };
    for (let count = 0; count < 20; count += 1) seen = await act("saveCourseLesson", lesson);
    await expect(act("saveCourseLesson", lesson)).rejects.toThrow("at most 20 lessons");
    await act("discardCoursePreview", seen);
    await expect(act("startCoursePreview", seen)).rejects.toThrow("no such course");
  }));

test("a release rewords a course until an admin has worked on it, and never restores one", () =>
  undone(async (context) => {
    const { courseId, act, live, ship } = await installed(context);
    await ship();
    expect((await live()).version).toBe(1);
    await act("withdrawCourse", { courseId });
    await ship({ summary: "Second" });
    expect(await live()).toMatchObject({ version: 2, summary: "Second" });
    expect(await findLiveCourse(context, courseId)).toMatchObject({ isWithdrawn: true });
    await act("restoreCourse", { courseId });
    expect(await findLiveCourse(context, courseId)).toMatchObject({ isWithdrawn: false });

    const { previewId } = await act("startCoursePreview", { courseId });
    await ship({ summary: "Third" });
    const [own] = (await live()).questions.map(toDraft);
    await act(
      "publishCourse",
      await act("saveCourseQuestion", { ...own, previewId, prompt: "Ours?" }),
    );
    await ship({ summary: "Third" });
    expect(await live()).toMatchObject({ version: 3, summary: "Second" });
  }));

test.each(["course_lesson", "course_question", "course_answer", "course_version"] as const)(
  "the database refuses to change a published %s",
  (table) =>
    undone(async (context) => {
      const { id } = await (await installed(context)).live();
      const change =
        table === "course_version"
          ? context.tx.updateTable(table).set({ pass_mark: 1 }).where("id", "=", id)
          : context.tx.deleteFrom(table).where("course_version_id", "=", id);
      await expect(change.execute()).rejects.toThrow("A published course never changes");
    }),
);
