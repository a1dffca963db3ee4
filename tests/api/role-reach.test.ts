import { type IntrospectionQuery, buildClientSchema, getIntrospectionQuery } from "graphql";
import { expect, test } from "vitest";
import { ALL_ROLES, ROLES, type Role } from "#domain/tenancy";
import type { Exposure } from "./samples/area.ts";
import { AREAS } from "./support/areas.ts";
import { everyoneOf, tenant } from "./support/cast.ts";
import { TABLES } from "./support/metadata.ts";

const CUSTOMER = "customer";
const BOARD = "board-member";
const PARTNER = "partner-admin";
const SALES = "partner-sales";
const SCHEDULER = "platform-resource-manager";
const AUDITOR = "auditor";
const ADMIN = "platform-admin";

// Written out in full, so that a new exposure has to be made twice: in the policy, and in a test.
const READS: Exposure = [
  ...AREAS.flatMap((area) => area.reads ?? []),
  [
    ALL_ROLES,
    `session account apiTokens optionalScripts organisation
    inbox_item email_notification_group notification_type user_notification_setting`,
  ],
  [
    ROLES,
    `gettingStarted user project_type project_stage
    account_request account_request_message attention_item`,
  ],
  [
    [CUSTOMER, BOARD, PARTNER, AUDITOR, ADMIN],
    `question question_category question_subcategory project_activity project_message file reports
    ce_project_answer ce_answer_evidence ce_declaration ce_declaration_request
    ce_submission ce_submitted_answer ce_answer_mark`,
  ],
  [
    [CUSTOMER, BOARD, PARTNER, AUDITOR, ADMIN, SCHEDULER],
    `project project_stage_history ce_self_assessment certificate countdown question_set
    question_set_scheme`,
  ],
  [[CUSTOMER, BOARD, PARTNER, SALES, ADMIN, SCHEDULER], "customer_subscription"],
  [[CUSTOMER, BOARD, PARTNER, ADMIN, SCHEDULER], "current_certificate membership"],
  [[CUSTOMER, BOARD, PARTNER, ADMIN], "impersonation"],
  [[CUSTOMER, PARTNER, ADMIN], "member"],
  [[PARTNER], "portfolio_client"],
  [[PARTNER, SALES], "partner_client_notification_setting partner_global_notification_setting"],
  [[PARTNER, SALES, ADMIN, SCHEDULER], "organisation_relation organisation_summary"],
  [[PARTNER, ADMIN], "client_import client_import_progress whitelabel_setting"],
  [[AUDITOR, ADMIN, SCHEDULER], "staff_member"],
  [[ADMIN, SCHEDULER], "auditor_load"],
  [
    [ADMIN],
    `audit_entity audit_entry error_tracking failed_job feature_allowance feature_flag
    firm_detail legal_text mail setup_progress sign_in_setting`,
  ],
];

const WRITES: Exposure = [
  ...AREAS.flatMap((area) => area.writes ?? []),
  [
    ALL_ROLES,
    `acceptTerms updateProfile createApiToken revokeApiToken reportBrowserError
    markAllNotificationsRead markNotificationRead setMyNotification`,
  ],
  [ROLES, "dismissGettingStarted closeRequest replyToRequest"],
  [[CUSTOMER, BOARD, PARTNER, AUDITOR, ADMIN], "insert_project_message"],
  [
    [CUSTOMER, PARTNER, AUDITOR, ADMIN],
    "removeReport removeReportFile updateReport withdrawSubmission",
  ],
  [[CUSTOMER, BOARD, PARTNER, SALES], "askAccountManager"],
  [
    [CUSTOMER, PARTNER, ADMIN],
    `addMember removeMember resendInvitation setMemberActive updateMember updateOrganisation
    update_ce_project_answer removeEvidence requestDeclarationSignature submitSelfAssessment`,
  ],
  [[BOARD], "signDeclaration"],
  [[PARTNER], "createPartnerClient"],
  [
    [PARTNER, SALES],
    `resetAllClientsNotifications resetClientNotifications
    setAllClientsNotification setClientNotification`,
  ],
  [
    [PARTNER, ADMIN],
    `createProject setOrganisationState startImpersonation endImpersonation
    addExternalCertificate correctExternalCertificate removeExternalCertificate
    inviteImportedContacts removeLogo resetBrand saveBrandColours`,
  ],
  [[AUDITOR], "claimSelfAssessment sendMarks update_ce_answer_mark"],
  [[AUDITOR, ADMIN], "correctResult extendDeadline recordOfficialCertificate revokeCertificate"],
  [[AUDITOR, ADMIN, SCHEDULER], "assignRequest releaseClaim"],
  [[ADMIN, SCHEDULER], "reassignAuditor"],
  [
    [ADMIN],
    `createEndClient moveClient setCommercialTerms saveBankDetails saveLegalDetails saveVatDetails
    discardJob retryJob resolveError retryMail sendTestMail setDefaultNotification
    publishLegalText setFlag setFlagAllowance setSignInSettings resetSecondFactor`,
  ],
];

const openTo = (role: Role, exposure: Exposure) =>
  exposure.flatMap(([roles, fields]) => (roles.includes(role) ? fields.split(/\s+/) : [])).sort();
const roots = (fields: object = {}) =>
  Object.keys(fields)
    .filter((name) => !/_(by_pk|aggregate|one|many)$/.test(name))
    .sort();

test.each(ALL_ROLES)("%s reaches exactly its own tables and actions", async (role) => {
  const { api } = (await everyoneOf(tenant))[role];
  const schema = buildClientSchema(await api.graphql<IntrospectionQuery>(getIntrospectionQuery()));
  expect(roots(schema.getQueryType()?.getFields())).toEqual(openTo(role, READS));
  expect(roots(schema.getMutationType()?.getFields())).toEqual(openTo(role, WRITES));
});

test("these are the only columns that any role writes directly", () => {
  const writable = TABLES.flatMap(({ name, insert_permissions = [], update_permissions = [] }) =>
    [...insert_permissions, ...update_permissions].map(
      ({ permission }) => `${name}: ${permission.columns}`,
    ),
  );
  const expected = [
    ...AREAS.flatMap((area) => area.writable ?? []),
    "ce_answer_mark: status,auditor_notes,version",
    "ce_project_answer: answer,version",
    "cep_settings: tests_every_server,groups_by_make,scan_max_age_days,new_failure_in_second_sample_is_final,every_failure_revokes",
    "finding: status,accepted_reason,accepted_until,updated_at",
    "project_message: project_id,body,send_key",
    "security_assessment: auditor_score,auditor_feedback,auditor_suggestions,status,version",
  ];
  expect([...new Set(writable)].sort()).toEqual(expected.sort());
});

test("no role reads a token's hash or a withheld link", () => {
  const readable = TABLES.flatMap(({ name, select_permissions = [] }) =>
    select_permissions.flatMap(({ permission }) =>
      `${permission.columns}`.split(",").map((column) => `${name}.${column}`),
    ),
  );
  // The digest that a draw publishes, whether a link is a secret, and when secrets were saved.
  const suspect = readable.filter((column) => /hash|secret|withheld|\*/.test(column));
  expect([...new Set(suspect)].sort()).toEqual([
    "cep_sample_draw.inventory_hash",
    "mail.secret",
    "mdr_graph_connection.secret_saved_at",
    "webhook_secret.created_at",
    "webhook_secret.endpoint_id",
    "webhook_secret.expires_at",
    "webhook_secret.id",
    "webhook_secret.organisation_id",
  ]);
});
