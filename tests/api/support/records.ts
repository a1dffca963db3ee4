import type { Assessment } from "../../support/assessments.ts";
import { sql, sqlOne } from "../../support/database.ts";
import type { TestUser } from "../../support/tenants.ts";
import { waitForJobs } from "../../support/waiting.ts";

export interface Certificate {
  reference: string;
  public_token: string;
  issued_on: string;
  expires_on: string;
  file_id: string;
  revoked_at: Date | null;
}

/** Oldest first, and with their PDFs drawn. */
export async function certificatesOf({ id }: Assessment): Promise<Certificate[]> {
  await waitForJobs(id);
  return sql("select * from certificate where project_id = $1 order by created_at", [id]);
}

/** The project and its self-assessment as one row, with the counts brought up to date. */
export async function summaryOf({ id }: Assessment) {
  await waitForJobs(id);
  return sqlOne(
    "select * from ce_self_assessment join project on project.id = project_id where project_id = $1",
    [id],
  );
}

export async function openQuestions({ id }: Assessment): Promise<string[]> {
  const rows = await sql<{ number: string }>(
    "select question_number as number from ce_project_answer where project_id = $1 and editable",
    [id],
  );
  return rows.map(({ number }) => number).sort();
}

/** One question's marks, oldest first, as a user sees them. */
export async function marksOn(assessment: Assessment, number: string, user: TestUser) {
  const [answer] = await user.api.rows<{ marks: object[] }>(
    "ce_project_answer",
    { ...assessment.where, question_number: { _eq: number } },
    "marks(order_by: { round: asc }) { round status auditor_notes automatic_fail }",
  );
  return answer?.marks;
}

export async function verdictsOf({ id }: Assessment) {
  const query = "select verdict from ce_submission where project_id = $1 order by round";
  return (await sql(query, [id])).map(({ verdict }) => verdict);
}

/** The newest line of the timeline, as the customer sees it. */
export async function latestActivity({ id, tenant }: Assessment) {
  const [project] = await tenant.customer.api.rows<{ activity: object[] }>(
    "project",
    { id: { _eq: id } },
    "activity(order_by: { position: desc }, limit: 1) { activity_type summary reason actor_name }",
  );
  return project?.activity[0];
}

/** A refused HTTP request's status and message. */
export async function refusalIn(pending: Promise<Response>): Promise<string> {
  const response = await pending;
  return `${response.status} ${(await response.json()).message}`;
}
