import { describe, expect, test } from "vitest";
import type { ScanRecord } from "#domain/findings";
import { type Assessment, NOTE, assessmentAt } from "../support/assessments.ts";
import { sql, whileHolding } from "../support/database.ts";
import { reportFindings, scanningProject } from "../support/findings.ts";
import { race } from "../support/races.ts";
import { type TestUser, createStaff } from "../support/tenants.ts";
import { waitFor, waitForJobs } from "../support/waiting.ts";
import { at, auditor, customer } from "./support/cast.ts";

const NO = { choices: ["no"], details: "Not yet" };
const YES = { choices: ["yes"] };
const HOST = "192.0.2.10";
const OVERDUE: Partial<ScanRecord> = {
  title: "Windows cumulative update is missing",
  severity: "critical",
  cves: ["CVE-2021-34527"],
  fixReleasedOn: "2021-07-06",
};

async function flagged({ id }: Assessment): Promise<string[]> {
  await waitForJobs(id);
  const rows = await sql<{ question_number: string }>(
    `select distinct question_number from ce_answer_flag flag
     join ce_project_answer reply on reply.id = answer_id where flag.project_id = $1 order by 1`,
    [id],
  );
  return rows.map((row) => row.question_number);
}

async function markOn(assessment: Assessment, number: string): Promise<string | undefined> {
  const [mark] = await sql<{ status: string }>(
    "select status from ce_answer_mark where answer_id = $1 order by round desc",
    [(await assessment.answerRow(number)).id],
  );
  return mark?.status;
}

async function accept(
  assessment: Assessment,
  numbers: string[],
  user: TestUser = assessment.auditor,
) {
  const rows = await Promise.all(numbers.map((number) => assessment.answerRow(number)));
  return assessment.act(user, "acceptCleanAnswers", { answerIds: rows.map(({ id }) => id) });
}

describe("flags", () => {
  test("follow the answers, and one that stands is not written again", async () => {
    const assessment = await at("answered");
    expect(await flagged(assessment)).toEqual([]);
    await assessment.answer({ "A6.4": NO });
    expect(await flagged(assessment)).toContain("A6.4");

    const versions = () =>
      sql("select id, xmin from ce_answer_flag where project_id = $1 order by id", [assessment.id]);
    const before = await versions();
    await assessment.answer({ "A1.1": { text: "Another name Ltd" } });
    await waitForJobs(assessment.id);
    expect(await versions()).toEqual(before);

    await expect(customer.api.rows("ce_answer_flag", {}, "suggested_mark")).rejects.toMatchObject({
      code: "validation-failed",
    });
    await assessment.answer({ "A6.4": YES });
    expect(await flagged(assessment)).toEqual([]);
  });

  test("clear when the proof that they ask for is attached", async () => {
    const assessment = await at("answered");
    const row = { quantity: "2", make: "Dell", os: "windows", version: "10 Pro 22H2 ESU" };
    await assessment.answer({ "A2.6": { rows: [row] } });
    expect(await flagged(assessment)).toContain("A2.6");
    await assessment.attach("A6.1");
    expect(await flagged(assessment)).not.toContain("A2.6");
  });

  test("wait for a review under way, and then use the latest answer", async () => {
    const assessment = await at("answered");
    await waitForJobs(assessment.id);
    const lock = `evidence ${assessment.tenant.client.id}`;
    await whileHolding(
      "select pg_advisory_xact_lock(hashtextextended($1, 0))",
      [lock],
      async (pid) => {
        await assessment.answer({ "A6.4": NO });
        const waiters = "select from pg_stat_activity where $1 = any(pg_blocking_pids(pid))";
        await waitFor("the job to wait", async () => (await sql(waiters, [pid])).length > 0);
        await assessment.answer({ "A6.4": YES, "A6.5": NO });
      },
    );
    const numbers = await flagged(assessment);
    expect(numbers).toContain("A6.5");
    expect(numbers).not.toContain("A6.4");
  });

  test("follow the evidence through marking and all year, until a newer pass", async () => {
    const assessment = await assessmentAt("claimed", { auditor });
    const { tenant, where } = assessment;
    const scanning = await scanningProject(tenant, "internal");
    await reportFindings(scanning, [OVERDUE], { coverage: [HOST] });
    expect(await flagged(assessment)).toContain("A6.4");

    const seen = await auditor.api.rows("ce_answer_flag", where, "citations suggested_mark");
    expect(JSON.stringify(seen)).toContain(`${OVERDUE.title} on ${HOST}`);
    const other = await createStaff("auditor");
    expect(await other.api.rows("ce_answer_flag", where)).toEqual([]);
    await expect(accept(assessment, ["A6.4"])).rejects.toThrow("none was passed");
    await expect(accept(assessment, ["A1.7"], other)).rejects.toThrow("Only the auditor who");

    await assessment.markAndSend();
    expect(await flagged(assessment)).toContain("A6.4");
    expect(await auditor.api.rows("ce_answer_flag", where)).toEqual([]);

    const newer = await assessmentAt("certified", { tenant, auditor });
    expect(await flagged(newer)).toContain("A6.4");
    expect(await flagged(assessment)).toEqual([]);
    await reportFindings(scanning, [], { coverage: [HOST] });
    expect(await flagged(newer)).toEqual([]);
  });
});

describe("accepting clean answers", () => {
  test("passes only what was named, closed and untouched, and tells the client no mark", async () => {
    const assessment = await at("claimed");
    await assessment.mark("A6.5", "non-compliant");
    await assessment.mark("A8.2", "submitted", "Ask about");
    // Free text, a table, and a yes with an explanation.
    const toRead = ["A7.1", "A2.6", "A7.4"];
    expect(await accept(assessment, ["A6.4", "A6.5", "A8.2", ...toRead])).toHaveLength(1);
    expect(await markOn(assessment, "A6.4")).toBe("passed");
    expect(await markOn(assessment, "A6.5")).toBe("non-compliant");
    for (const number of ["A8.2", "A8.3", ...toRead]) {
      expect(await markOn(assessment, number), number).toBe("submitted");
    }

    const [entry] = await customer.api.rows(
      "project_activity",
      { ...assessment.where, activity_type: { _eq: "marked-together" } },
      "summary",
    );
    expect(entry).toEqual({ summary: "Closed answers marked in one step" });
    const trail = await sql(
      `select actor_id from audit_entry
       where organisation_id = $1 and entity = 'ce_answer_mark' and cause = 'acceptCleanAnswers'`,
      [customer.organisationId],
    );
    expect(trail).toEqual([{ actor_id: auditor.id }]);
    await expect(accept(assessment, [])).rejects.toThrow("Name the answers to pass");
  });

  test("leaves a mark that is saved first, and one that was sent back", async () => {
    const assessment = await at("claimed");
    const { id } = await assessment.answerRow("A8.2");
    await race(
      assessment,
      ["ce_answer_mark", `answer_id = '${id}'`],
      () => assessment.mark("A8.2", "further_information_required", NOTE),
      () => accept(assessment, ["A8.2", "A8.3"]),
    );
    expect(await markOn(assessment, "A8.2")).toBe("further_information_required");
    expect(await markOn(assessment, "A8.3")).toBe("passed");

    await assessment.markAndSend();
    await expect(accept(assessment, ["A8.2"])).rejects.toThrow("is with the customer");
    await assessment.signAndSubmit();
    await expect(accept(assessment, ["A8.2"])).rejects.toThrow("none was passed");
  });
});
