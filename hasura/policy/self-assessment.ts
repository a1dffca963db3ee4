import { type Move, rolesFor } from "#domain/self-assessment";
import { CLIENT_SIDE, PROJECT_READERS, RESULT_READERS, REVIEWERS } from "#domain/tenancy";
import {
  ASSIGNED,
  type ActionPolicy,
  type AreaPolicy,
  OF_PROJECT,
  type TablePolicy,
  many,
  maybeOne,
  parent,
  withinTenant,
} from "./kit/index.ts";

const OWNED = "id project_id organisation_id";
const MARK = `${OWNED} answer_id round status auditor_notes automatic_fail released_at`;
const SAME_PROJECT = { project_id: "project_id" };
const IS_EDITABLE = { editable: { _eq: true } };
const IS_RELEASED = { released_at: { _is_null: false } };

const tables: TablePolicy[] = [
  {
    name: "ce_self_assessment",
    relationships: {
      project: OF_PROJECT,
      scheme: parent("question_set_scheme", { question_set_id: "id" }),
      answers: many("ce_project_answer", SAME_PROJECT),
      submissions: many("ce_submission", SAME_PROJECT),
      declarations: many("ce_declaration", SAME_PROJECT),
      declaration_requests: many("ce_declaration_request", SAME_PROJECT),
    },
    select: [
      withinTenant(PROJECT_READERS).columns(
        `${OWNED} question_set_id round resubmit_by`,
        "questions_to_answer questions_answered questions_to_mark questions_marked",
      ),
    ],
  },
  {
    name: "ce_declaration_request",
    relationships: { project: OF_PROJECT },
    select: [
      withinTenant(RESULT_READERS).columns(
        `${OWNED} director_name director_email expires_at closed_at created_at`,
      ),
    ],
  },
  {
    name: "ce_declaration",
    relationships: { project: OF_PROJECT },
    select: [
      withinTenant(RESULT_READERS).columns(
        `${OWNED} signer_name signer_job_title signer_email signed_at submitted_at voided_at`,
      ),
    ],
  },
  {
    name: "ce_submission",
    relationships: {
      project: OF_PROJECT,
      declaration: parent("ce_declaration", { declaration_id: "id", project_id: "project_id" }),
      report_file: maybeOne("file", { report_file_id: "id" }),
    },
    select: [
      withinTenant(RESULT_READERS).columns(
        `${OWNED} round submitted_at verdict verdict_summary decided_at assessor_name`,
        "reopened_at report_file_id",
      ),
    ],
  },
  {
    name: "ce_submitted_answer",
    json: { answer: "question-sets#Answer", evidence: "question-sets#EvidenceFiles" },
    relationships: { project: OF_PROJECT },
    select: [withinTenant(RESULT_READERS).columns(`${OWNED} answer_id round answer evidence`)],
  },
  {
    name: "ce_answer_mark",
    relationships: { project: OF_PROJECT },
    select: [
      withinTenant(CLIENT_SIDE).where(IS_RELEASED).columns(MARK),
      withinTenant(REVIEWERS).columns(MARK, "version editable"),
    ],
    update: [
      withinTenant(["auditor"])
        .where(ASSIGNED)
        .where(IS_EDITABLE)
        .columns("status auditor_notes version"),
    ],
  },
];

/** An action on one project, open to the roles that the rules name for its move. */
function action(name: string, move: Move, description: string, ...more: string[]): ActionPolicy {
  return {
    name,
    description,
    arguments: ["projectId: Int!", ...more],
    returns: "ProjectChange!",
    roles: rolesFor(move),
  };
}

const REASON = "reason: String!";

const actions: ActionPolicy[] = [
  action(
    "signDeclaration",
    "sign",
    "Signs for the answers as they stood at `revision`.",
    "signerName: String!",
    "jobTitle: String!",
    "agreed: Boolean!",
    "revision: Int!",
  ),
  action(
    "requestDeclarationSignature",
    "requestSignature",
    "Mails a director a single-use link, closing any earlier one.",
    "directorName: String!",
    "directorEmail: String!",
  ),
  action("submitSelfAssessment", "submit", "Locks the answers and sends them for marking."),
  action("claimSelfAssessment", "claim", "Takes a submission from the queue."),
  {
    ...action(
      "acceptCleanAnswers",
      "sendMarks",
      "Passes those of the answers that are closed, clean and still unmarked.",
      "answerIds: [uuid!]!",
    ),
    returns: "[AcceptedMark!]!",
  },
  action("sendMarks", "sendMarks", "Releases the marks, and applies the result they lead to."),
  action("releaseClaim", "release", "Puts an assessment back in the queue.", REASON),
  action("reassignAuditor", "reassign", "Gives it to an auditor.", REASON, "auditorId: uuid!"),
  action("withdrawSubmission", "withdraw", "Takes back a submission and its marks.", REASON),
  action("extendDeadline", "extend", "Allows work until a later day.", REASON, "until: date!"),
  action("correctResult", "correctResult", "Takes back a result for marking again.", REASON),
  action("revokeCertificate", "revoke", "Revokes the certificate.", REASON),
  action(
    "recordOfficialCertificate",
    "recordOfficial",
    "Records the certificate that IASME issued. Its dates take over.",
    "officialNumber: String!",
    "issuedOn: date!",
    "expiresOn: date!",
  ),
];

const types = [{ name: "AcceptedMark", fields: ["markId: uuid!", "version: Int!"] }];

export const selfAssessment: AreaPolicy = { tables, actions, types };
