import { describe, expect, test } from "vitest";
import { plusWorkingDays } from "#domain/common";
import { NOTE, today } from "../support/assessments.ts";
import { admin, at, auditor, board, customer, partnerAdmin } from "./support/cast.ts";
import { marksOn, openQuestions, summaryOf, verdictsOf } from "./support/records.ts";

const FURTHER = "further_information_required";
const LAPSE = "non-compliant";
const NO = { choices: ["no"] };

describe("while marking is under way", async () => {
  const assessment = await at("claimed");
  await assessment.mark("A1.1", "fail");

  test("the customer's side sees progress but no marks", async () => {
    expect(await summaryOf(assessment)).toMatchObject({ questions_marked: 1 });
    expect(await marksOn(assessment, "A1.1", auditor)).toMatchObject([{ status: "fail" }]);
    for (const { api } of [customer, board, partnerAdmin]) {
      expect(await api.rows("ce_answer_mark", assessment.where)).toEqual([]);
      const failed = { ...assessment.where, marks: { status: { _eq: "fail" } } };
      expect(await api.rows("ce_project_answer", failed)).toEqual([]);
    }
  });

  test("marking guidance is for the firm alone, even in a filter", async () => {
    const read = "{ question(limit: 1) { marking_guidance } }";
    const search = { marking_guidance: { _like: "%a%" } };
    for (const { api } of [customer, board, partnerAdmin]) {
      await expect(api.graphql(read)).rejects.toThrow("marking_guidance");
      await expect(api.rows("question", search)).rejects.toThrow("marking_guidance");
    }
    for (const { api } of [auditor, admin])
      expect(await api.rows("question", search)).not.toEqual([]);
  });

  test("a mark with a stale version is refused", async () => {
    const stale = auditor.api.graphql(
      `mutation ($where: ce_answer_mark_bool_exp!) {
        update_ce_answer_mark(where: $where, _set: { status: "passed", version: 1 }) { affected_rows }
      }`,
      { where: { ...assessment.where, status: { _eq: "fail" } } },
    );
    await expect(stale).rejects.toThrow("Someone else changed this first");
  });

  test("a note has at most 2,000 characters", async () => {
    await expect(assessment.mark("A1.1", "fail", "x".repeat(2001))).rejects.toThrow("notes_length");
  });

  test("marks cannot be sent with any missing", async () => {
    await expect(assessment.send()).rejects.toThrow("Still to mark: A1.2, A1.3");
  });
});

test("an answer cannot be marked before the project is claimed", async () => {
  expect(await (await at("submitted")).mark("A1.1", "passed")).toBe(0);
});

test("marks cannot be sent until each that is not a pass has a note", async () => {
  const assessment = await at("marked");
  await assessment.mark("A7.1", FURTHER, " ");
  await expect(assessment.send()).rejects.toThrow("Add a note to A7.1.");
});

describe("a request for further information", async () => {
  const assessment = await at("claimed");
  await assessment.markAndSend({ "A4.9": FURTHER, "A7.1": FURTHER, "A7.3": LAPSE });

  test("shows the customer the marks, which can no longer change", async () => {
    expect(await assessment.mark("A7.1", "passed")).toBe(0);
    expect(await marksOn(assessment, "A7.1", customer)).toMatchObject([
      { round: 1, status: FURTHER, auditor_notes: NOTE },
    ]);
  });

  test("reopens only the returned questions and their follow-ups", async () => {
    expect(await openQuestions(assessment)).toEqual(["A4.10", "A4.11", "A4.9", "A7.1"]);
    expect(await assessment.answer({ "A7.3": { text: "Changed" } })).toBe(0);
  });

  test("allows two working days", async () => {
    expect(await summaryOf(assessment)).toMatchObject({
      stage_id: "in-progress",
      resubmit_by: plusWorkingDays(today(), 2),
    });
  });

  test("needs the declaration signed again", async () => {
    await expect(assessment.submit()).rejects.toThrow("must sign the declaration");
  });
});

test("a second round keeps the other marks, shows what changed, and can pass", async () => {
  const assessment = await at("returned", { "A7.1": { text: "Before" } });
  await assessment.answer({ "A7.1": { text: "After" } });
  await assessment.signAndSubmit();

  expect(await summaryOf(assessment)).toMatchObject({ audited_by: auditor.id, resubmit_by: null });
  expect(await marksOn(assessment, "A1.1", auditor)).toMatchObject([{}, { status: "passed" }]);
  expect(await marksOn(assessment, "A7.1", auditor)).toMatchObject([{}, { status: "submitted" }]);
  expect(await marksOn(assessment, "A7.1", customer)).toHaveLength(1);
  const [answer] = await auditor.api.rows(
    "ce_project_answer",
    { ...assessment.where, question_number: { _eq: "A7.1" } },
    "previous_answers(order_by: { round: asc }) { answer }",
  );
  expect(answer?.previous_answers).toEqual([
    { answer: { text: "Before" } },
    { answer: { text: "After" } },
  ]);

  await assessment.markAndSend();
  const [project] = await customer.api.rows(
    "project",
    { id: { _eq: assessment.id } },
    "stages(order_by: { position: asc }) { stage_id stage_data }",
  );
  const instant = expect.any(String);
  expect(project?.stages).toMatchObject([
    { stage_id: "in-progress", stage_data: { status: "submitted" } },
    { stage_id: "marking" },
    { stage_id: "in-progress", stage_data: { status: "submitted", furtherInformationAt: instant } },
    { stage_id: "marking", stage_data: { finalMarkingAt: instant } },
    { stage_id: "certification" },
  ]);
});

describe("an automatic failure", () => {
  test.each(["A6.4", "A6.5", "A7.16", "A7.17"])(
    "on %s fails, and cannot be overruled",
    async (number) => {
      const assessment = await at("marked", { [number]: NO });
      await expect(assessment.mark(number, "passed")).rejects.toThrow("automatic failure");
      await assessment.send();
      expect(await verdictsOf(assessment)).toEqual(["fail"]);
      expect(await openQuestions(assessment)).toEqual([number]);
    },
  );

  test("is not tripped by a service that offers no MFA and is listed", async () => {
    const listed = { rows: [{ name: "Old CRM", checked: "Asked the provider" }] };
    const assessment = await at("certified", { "A7.14": NO, "A7.15": listed });
    expect(await verdictsOf(assessment)).toEqual(["pass"]);
  });

  test("can be put right in the retry", async () => {
    const assessment = await at("marked", { "A7.17": NO });
    await assessment.send();
    await assessment.answer({ "A7.17": { choices: ["yes"] } });
    await assessment.signAndSubmit();
    await assessment.markAndSend();
    expect(await verdictsOf(assessment)).toEqual(["fail", "pass"]);
  });
});

describe("the scheme's tolerance", () => {
  test("passes two non-compliances", async () => {
    const assessment = await at("claimed");
    await assessment.markAndSend({ "A5.2": LAPSE, "A5.3": LAPSE });
    expect(await assessment.stage()).toBe("certification");
  });

  test("fails a third, counting those from an earlier round, but still allows the retry", async () => {
    const assessment = await at("claimed");
    await assessment.markAndSend({ "A5.2": LAPSE, "A5.3": LAPSE, "A5.8": FURTHER });
    await assessment.signAndSubmit();
    await assessment.markAndSend({ "A5.8": LAPSE });
    expect(await verdictsOf(assessment)).toEqual(["further-information", "fail"]);
    expect(await openQuestions(assessment)).toEqual(["A5.2", "A5.3", "A5.8"]);
  });
});

test("a second fail ends the project, with nothing open and no certificate", async () => {
  const assessment = await at("failed");
  expect(await verdictsOf(assessment)).toEqual(["fail", "fail"]);
  expect(await assessment.stage()).toBe("failed");
  expect(await openQuestions(assessment)).toEqual([]);
  expect(await customer.api.rows("certificate", assessment.where)).toEqual([]);
});
