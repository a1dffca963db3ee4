import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { plusDays } from "#domain/common";
import { policy } from "../../hasura/policy/index.ts";
import { type ActionName, type Variables, actionOperation } from "../support/api.ts";
import { type Point, REASON, today } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import type { TestUser } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";
import { samplesOf } from "./support/areas.ts";
import { admin, at, auditor, board, customer, tenant } from "./support/cast.ts";
import { fingerprint } from "./support/metadata.ts";

const STAGES: Record<string, Point> = {
  "in-progress": "returned",
  marking: "claimed",
  certification: "certified",
  failed: "failed",
  expired: "returned",
  revoked: "revoked",
};

const reason = REASON;
const nextWeek = plusDays(today(), 7);

/** The stages that each move may be made from, who makes it, and a well-formed input. */
const MOVES: Record<string, [from: string, by: TestUser, input?: Variables]> = {
  removeEvidence: ["in-progress", customer, { fileId: randomUUID() }],
  signDeclaration: [
    "in-progress",
    board,
    { signerName: "Dana", jobTitle: "Owner", agreed: true, revision: 0 },
  ],
  requestDeclarationSignature: [
    "in-progress",
    customer,
    { directorName: "Dana", directorEmail: "dana@example.test" },
  ],
  submitSelfAssessment: ["in-progress", customer],
  claimSelfAssessment: ["marking", auditor],
  sendMarks: ["marking", auditor],
  releaseClaim: ["in-progress marking", admin, { reason }],
  reassignAuditor: [Object.keys(STAGES).join(" "), admin],
  withdrawSubmission: ["marking", admin, { reason }],
  extendDeadline: ["in-progress marking expired", admin, { reason, until: nextWeek }],
  correctResult: ["certification failed revoked", admin, { reason }],
  revokeCertificate: ["certification", admin, { reason }],
  recordOfficialCertificate: [
    "certification",
    admin,
    { officialNumber: "CE-1", issuedOn: today(), expiresOn: nextWeek },
  ],
};

test("every action on a self-assessment is tried here", () => {
  const names = [...Object.keys(MOVES), "createProject"];
  const onProjects = policy.actions.filter(({ returns }) => returns === "ProjectChange!");
  const own = onProjects.filter(({ name }) => !(name in samplesOf("actions")));
  expect(names.sort()).toEqual(own.map(({ name }) => name).sort());
});

describe.each(Object.entries(STAGES))("from %s", (stage, point) => {
  test("every illegal move is refused with a reason, and changes nothing", async () => {
    const assessment = await at(point);
    if (stage === "expired") await assessment.expire();
    expect(await assessment.stage()).toBe(stage);
    await waitForJobs(assessment.id);
    const before = await fingerprint([tenant.client.id]);

    for (const [name, [from, user, input]] of Object.entries(MOVES)) {
      if (from.split(" ").includes(stage)) continue;
      const variables = { projectId: assessment.id, ...input };
      const call = user.api.graphql(actionOperation(name as ActionName), variables);
      await expect(call, name).rejects.toMatchObject({
        code: "conflict",
        message: expect.stringMatching(/^This assessment .+, so it cannot be .+ now\.$/),
      });
    }
    expect(await fingerprint([tenant.client.id])).toEqual(before);
  });
});

test("a project of another type is not a self-assessment", async () => {
  const input = {
    organisationId: tenant.client.id,
    projectTypeId: "security-assessment",
    name: "Other",
  };
  const project = await admin.api.act("createProject", input);
  await expect(customer.api.act("submitSelfAssessment", project)).rejects.toThrow("not found");
});

test("an overdue project cannot be submitted, whether or not the job has yet closed it", async () => {
  const assessment = await at("signed");
  await sql("update project set expires_on = $2 where id = $1", [assessment.id, today()]);
  await expect(assessment.submit()).rejects.toThrow(/ran out|has expired/);
});
