import { describe, expect, test } from "vitest";
import { sql } from "../support/database.ts";
import { type TestUser, createUser } from "../support/tenants.ts";
import { at, customer, tenant } from "./support/cast.ts";
import { openQuestions, summaryOf } from "./support/records.ts";

const draft = await at("started");

async function save(number: string, answer: unknown, version?: number, user: TestUser = customer) {
  const row = await draft.answerRow(number);
  const { saved } = await user.api.graphql<{ saved: object }>(
    `mutation ($id: uuid!, $change: ce_project_answer_set_input!) {
      saved: update_ce_project_answer_by_pk(pk_columns: { id: $id }, _set: $change) {
        answer version answered_by_name answer_at
      }
    }`,
    { id: row.id, change: { answer, version: version ?? row.version + 1 } },
  );
  return saved;
}

describe("an autosave", () => {
  test("keeps an unfinished draft, and says who saved it", async () => {
    expect(await save("A1.3", { text: "about twen" }, 1)).toEqual({
      answer: { text: "about twen" },
      version: 1,
      answered_by_name: customer.name,
      answer_at: expect.any(String),
    });
  });

  test("never overwrites a colleague's", async () => {
    const colleague = await createUser("customer", tenant.client.id);
    await save("A1.1", { text: "Theirs" }, 1, colleague);
    await expect(save("A1.1", { text: "Mine" }, 1)).rejects.toThrow("Someone else changed this");
    expect((await draft.answerRow("A1.1")).answer).toEqual({ text: "Theirs" });
  });

  test.each([0, 2])("is refused with version %i when 1 is next", async (version) => {
    await expect(save("A1.4", { text: "1" }, version)).rejects.toThrow("Someone else changed this");
  });

  test.each([
    ["text"],
    [["yes"]],
    [{ text: 1 }],
    [{ text: null }],
    [{ other: "x" }],
    [{ choices: "yes" }],
    [{ choices: [true] }],
    [{ none: "true" }],
    [{ rows: {} }],
    [{ rows: ["x"] }],
    [{ rows: [{ make: { deep: "x" } }] }],
  ])("is refused in the shape %j", async (answer) => {
    await expect(save("A1.5", answer)).rejects.toThrow("An answer holds only");
  });

  const rows = (count: number, make = "x") => ({ rows: Array(count).fill({ make }) });

  test.each([
    ["5,000 characters", { text: "é".repeat(5000) }, { text: "é".repeat(5001) }],
    ["5,000 characters", { details: "x".repeat(5000) }, { details: "x".repeat(5001) }],
    ["200 rows", rows(200), rows(201)],
    ["250 kB", rows(200, "x".repeat(1200)), rows(200, "x".repeat(1300))],
  ])("names the limit of %s", async (limit, within, beyond) => {
    expect(await save("A2.6", within)).toMatchObject({ answer: within });
    await expect(save("A2.6", beyond)).rejects.toThrow(limit);
  });

  test("of a character that cannot be stored is the sender's fault, not ours", async () => {
    await expect(save("A1.5", { text: "a\0b" })).rejects.toMatchObject({ code: "data-exception" });
  });
});

test("progress follows the answers, and counts a follow-up only while it shows", async () => {
  const assessment = await at("started");
  const total = Number((await summaryOf(assessment)).questions_to_answer);
  await assessment.answer({ "A4.9": { choices: ["yes"] }, "A4.10": { choices: ["no"] } });
  expect(await summaryOf(assessment)).toMatchObject({
    questions_to_answer: total + 2,
    questions_answered: 2,
  });
  await assessment.answer({ "A4.9": { choices: ["no"] } });
  expect(await summaryOf(assessment)).toMatchObject({
    questions_to_answer: total,
    questions_answered: 1,
  });
});

describe("submitting", () => {
  test("needs every visible question, and names those missing", async () => {
    const assessment = await at("answered", {
      "A1.6": { choices: ["yes"] },
      "A1.3": { text: "few" },
    });
    await expect(assessment.submit()).rejects.toThrow("Still to answer: A1.3 and A1.6.1.");
  });

  test("leaves hidden answers behind, however unfinished", async () => {
    const assessment = await at("submitted", { "A1.6.1": { rows: [{ name: "Half a row" }] } });
    const sent = await sql(
      `select question_number from ce_submitted_answer
       join ce_project_answer reply on reply.id = answer_id where reply.project_id = $1`,
      [assessment.id],
    );
    expect(sent).toContainEqual({ question_number: "A1.6" });
    expect(sent).not.toContainEqual({ question_number: "A1.6.1" });
  });

  test("locks every answer and its files", async () => {
    const assessment = await at("submitted");
    expect(await openQuestions(assessment)).toEqual([]);
    expect(await assessment.answer({ "A1.1": { text: "Changed" } })).toBe(0);
    await expect(assessment.attach()).rejects.toThrow("has been sent for marking");
    const direct = "update ce_project_answer set answer = '{}' where project_id = $1";
    await expect(sql(direct, [assessment.id])).rejects.toThrow("This answer is locked.");
  });
});
