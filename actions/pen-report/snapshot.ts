import { pdfBrandOf } from "#actions/branding";
import type { CallerContext, Context, Row } from "#actions/common";
import type { PenTest } from "#actions/pen-test";
import { Refusal, dayOf } from "#domain/common";
import { type ReportSnapshot, type ReportText, reportText } from "#domain/pen-report";
import { publishedFindings } from "./snapshot-findings.ts";

async function loadText({ tx }: Context, test: PenTest): Promise<ReportText> {
  const rows = await tx
    .selectFrom("pen_report_section")
    .select(["section", "body"])
    .where("report_id", "=", test.reportId)
    .execute();
  return reportText(rows, { round: test.round, types: test.types.map((type) => type.test_type) });
}

/** It need not still stand: a client who stops a test is owed a report of what was done. */
async function lastAuthorisation(
  { tx }: Context,
  { project, round }: PenTest,
): Promise<Row<"pen_authorisation">> {
  const signed = await tx
    .selectFrom("pen_authorisation")
    .selectAll()
    .where("project_id", "=", project.id)
    .where("round", "=", round)
    .orderBy("voided_at", (order) => order.desc().nullsFirst())
    .executeTakeFirst();
  if (!signed) throw new Refusal("This test was never authorised, so it has no report.");
  return signed;
}

/** For a test whose testing is under way. */
export async function takeSnapshot(context: CallerContext, test: PenTest): Promise<ReportSnapshot> {
  const { tx, today, caller, firmName } = context;
  const { project, round } = test;
  const signed = await lastAuthorisation(context, test);
  const { logo, ...brand } = await pdfBrandOf(context, project.organisation_id);
  const testers = await tx
    .selectFrom("pen_tester")
    .select(["user_id", "name"])
    .where("project_id", "=", project.id)
    .orderBy("name")
    .execute();
  const names = testers.map(({ name }) => name);
  const issuer = testers.find(({ user_id }) => user_id === caller.userId);

  // A letter must not attest to days that were booked and never used.
  const endedOn = signed.voided_at && dayOf(signed.voided_at);
  const from = dayOf(project.stage_entered_at);
  const [end = today] = [
    today,
    signed.last_day,
    test.state.lastDay ?? today,
    endedOn ?? today,
  ].sort();
  return {
    projectId: project.id,
    round,
    isDraft: false,
    day: today,
    issuerName: issuer?.name ?? names[0] ?? firmName,
    organisationName: project.organisationName,
    firmName,
    brand: { ...brand, logo: logo?.toString("base64") },
    testers: names,
    types: test.types.map(({ test_type }) => test_type),
    tested: { from, to: end < from ? from : end },
    authorisation: {
      scope: signed.scope,
      from: signed.first_day,
      to: signed.last_day,
      signerName: signed.signer_name,
      signerJobTitle: signed.signer_job_title,
      signedOn: dayOf(signed.signed_at),
      endedOn,
    },
    text: await loadText(context, test),
    findings: await publishedFindings(context, test),
  };
}
