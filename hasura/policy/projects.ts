import {
  CLIENT_SIDE,
  PROJECT_CREATORS,
  PROJECT_READERS,
  RESULT_READERS,
  ROLES,
} from "#domain/tenancy";
import {
  ASSIGNED,
  AUDITABLE,
  type AreaPolicy,
  OF_PROJECT,
  USER_ID,
  everyRow,
  many,
  maybeOne,
  parent,
  withinTenant,
} from "./kit/index.ts";

const BY_PROJECT = { id: "project_id" };
const IS_TESTER = { project: { pen_testers: { user_id: { _eq: USER_ID } } } };

export const projects: AreaPolicy = {
  tables: [
    {
      name: "project_type",
      shared: true,
      relationships: { project_stages: many("project_stage", { id: "project_type_id" }) },
      select: [everyRow(ROLES).columns("id name")],
    },
    {
      name: "project_stage",
      shared: true,
      relationships: {
        projects: many("project", { project_type_id: "project_type_id", id: "stage_id" }),
      },
      select: [everyRow(ROLES).columns("id project_type_id name stage_order")],
    },
    {
      name: "project",
      aggregations: true,
      relationships: {
        organisation: parent("organisation", { organisation_id: "id" }),
        project_type: parent("project_type", { project_type_id: "id" }),
        stage: parent("project_stage", { project_type_id: "project_type_id", stage_id: "id" }),
        customer_organisation: maybeOne("organisation", { customer_organisation_id: "id" }),
        partner_organisation: maybeOne("organisation", { partner_organisation_id: "id" }),
        customer_subscription: maybeOne("customer_subscription", {
          customer_subscription_id: "id",
        }),
        auditor: maybeOne("user", { audited_by: "id" }),
        stages: many("project_stage_history", BY_PROJECT),
        activity: many("project_activity", BY_PROJECT),
        messages: many("project_message", BY_PROJECT),
        certificates: many("certificate", BY_PROJECT),
        self_assessment: maybeOne("ce_self_assessment", BY_PROJECT),
        plus: maybeOne("cep_assessment", BY_PROJECT),
        security_attempt: maybeOne("security_attempt", BY_PROJECT),
        pen_test: maybeOne("pen_test", BY_PROJECT),
        project_pentest_types: many("project_pentest_type", BY_PROJECT),
        pen_testers: many("pen_tester", BY_PROJECT),
        pen_bookings: many("pen_booking", BY_PROJECT),
        pen_reports: many("pen_report", BY_PROJECT),
        cep_project_devices: many("cep_project_device", BY_PROJECT),
        appointments: many("calendar_entry", BY_PROJECT),
        scans: many("project_scans", BY_PROJECT),
        scan_targets: many("scan_target", BY_PROJECT),
        scan_consents: many("scan_consent", BY_PROJECT),
        scan_consent_requests: many("scan_consent_request", BY_PROJECT),
        finding_summary: maybeOne("finding_summary", BY_PROJECT),
      },
      select: [
        withinTenant(PROJECT_READERS, { forAuditor: AUDITABLE }).columns(
          "id name project_type_id organisation_id customer_organisation_id",
          "partner_organisation_id customer_subscription_id stage_id stage_entered_at",
          "countdown_from expires_on metadata audited_by created_by_id created_at updated_at",
        ),
      ],
    },
    {
      name: "project_stage_history",
      relationships: { project: OF_PROJECT },
      select: [
        withinTenant(PROJECT_READERS).columns(
          "id position project_id organisation_id stage_id stage_data created_at updated_at",
        ),
      ],
    },
    {
      name: "project_activity",
      relationships: { project: OF_PROJECT },
      select: [
        withinTenant(RESULT_READERS).columns(
          "id position project_id organisation_id activity_type summary reason",
          "actor_name created_at",
        ),
      ],
    },
    {
      name: "project_message",
      relationships: { project: OF_PROJECT },
      select: [
        withinTenant(RESULT_READERS).columns(
          "id project_id organisation_id author_id author_name author_role body created_at",
        ),
      ],
      // A trigger fills in the organisation from the project, and the author from the session.
      insert: [
        withinTenant([...CLIENT_SIDE, "platform-admin"]).columns("project_id body send_key"),
        withinTenant(["auditor"])
          .where({ _or: [ASSIGNED, IS_TESTER] })
          .columns("project_id body send_key"),
      ],
    },
  ],
  types: [
    {
      name: "ProjectChange",
      fields: ["projectId: Int!"],
      relationships: { project: maybeOne("project", { projectId: "id" }) },
    },
  ],
  actions: [
    {
      name: "createProject",
      description: "Starts any type of project. A partner needs a subscription with room for it.",
      arguments: ["organisationId: uuid!", "projectTypeId: String!", "name: String!"],
      returns: "ProjectChange!",
      roles: PROJECT_CREATORS,
    },
  ],
};
