import { type IntrospectionQuery, buildClientSchema, getIntrospectionQuery } from "graphql";
import { expect, test } from "vitest";
import { ROLES, type Role } from "#domain/tenancy";
import { peopleOf, tenant } from "./support/cast.ts";
import { TABLES } from "./support/metadata.ts";

// Written out in full, so that a new exposure has to be made twice: in the policy, and here.
const EVERYONE = "session organisation user project_type project_stage";
const STATUS = "project project_stage_history ce_self_assessment certificate question_set";
const RESULTS = `question question_category project_activity project_message file
  ce_project_answer ce_answer_evidence ce_declaration ce_declaration_request
  ce_submission ce_submitted_answer ce_answer_mark`;
const CLIENT = `${EVERYONE} ${STATUS} ${RESULTS} membership customer_subscription`;
const WORK = `insert_project_message update_ce_project_answer removeEvidence
  requestDeclarationSignature submitSelfAssessment withdrawSubmission`;
const CORRECTIONS =
  "releaseClaim extendDeadline correctResult revokeCertificate recordOfficialCertificate";

const REACH: Record<Role, { reads: string; writes: string }> = {
  customer: { reads: CLIENT, writes: WORK },
  "board-member": { reads: CLIENT, writes: "insert_project_message signDeclaration" },
  "partner-admin": { reads: `${CLIENT} organisation_relation`, writes: `${WORK} createProject` },
  "partner-sales": { reads: `${EVERYONE} organisation_relation customer_subscription`, writes: "" },
  "platform-resource-manager": {
    reads: `${EVERYONE} ${STATUS} membership organisation_relation customer_subscription`,
    writes: "releaseClaim reassignAuditor",
  },
  auditor: {
    reads: `${EVERYONE} ${STATUS} ${RESULTS}`,
    writes: `${CORRECTIONS} insert_project_message update_ce_answer_mark
      claimSelfAssessment sendMarks withdrawSubmission`,
  },
  "platform-admin": {
    reads: `${CLIENT} organisation_relation audit_entry mail`,
    writes: `${WORK} ${CORRECTIONS} createProject reassignAuditor`,
  },
};

const words = (text: string) => (text.match(/\w+/g) ?? []).sort();
const roots = (fields: object = {}) =>
  Object.keys(fields)
    .filter((name) => !/_(by_pk|aggregate|one|many)$/.test(name))
    .sort();

test.each(ROLES)("%s reaches exactly its own tables and actions", async (role) => {
  const { api } = peopleOf(tenant)[role];
  const schema = buildClientSchema(await api.graphql<IntrospectionQuery>(getIntrospectionQuery()));
  expect(roots(schema.getQueryType()?.getFields())).toEqual(words(REACH[role].reads));
  expect(roots(schema.getMutationType()?.getFields())).toEqual(words(REACH[role].writes));
});

test("these are the only columns that any role writes directly", () => {
  const writable = TABLES.flatMap(({ name, insert_permissions = [], update_permissions = [] }) =>
    [...insert_permissions, ...update_permissions].map(
      ({ permission }) => `${name}: ${permission.columns}`,
    ),
  );
  expect([...new Set(writable)].sort()).toEqual([
    "ce_answer_mark: status,auditor_notes,version",
    "ce_project_answer: answer,version",
    "project_message: project_id,body",
  ]);
});

test("no role reads a token's hash", () => {
  const readable = TABLES.flatMap(({ select_permissions = [] }) =>
    select_permissions.flatMap(({ permission }) => permission.columns),
  );
  expect(readable.filter((column) => /hash|secret|\*/.test(column))).toEqual([]);
});
