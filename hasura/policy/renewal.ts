import { PROJECT_WORKERS, RESULT_READERS } from "#domain/tenancy";
import { type AreaPolicy, OF_PROJECT, many, projectAction, withinTenant } from "./kit/index.ts";

const OWNED = "id project_id organisation_id";

export const renewal: AreaPolicy = {
  tables: [
    {
      name: "ce_renewal",
      json: { retired: "renewal#PastReplies" },
      relationships: {
        project: OF_PROJECT,
        confirmations: many("ce_section_confirmation", { project_id: "project_id" }),
      },
      select: [
        withinTenant(RESULT_READERS).columns(
          `${OWNED} last_project_id last_issued_on retired carried_at carried_by_name`,
        ),
      ],
    },
    {
      name: "ce_renewal_answer",
      json: { history: "renewal#History" },
      relationships: { project: OF_PROJECT },
      select: [withinTenant(RESULT_READERS).columns(`${OWNED} answer_id history`)],
    },
    {
      name: "ce_section_confirmation",
      json: { revisions: "renewal#Revisions" },
      relationships: { project: OF_PROJECT },
      select: [
        withinTenant(RESULT_READERS).columns(
          `${OWNED} position category_slug revisions confirmed_by_name confirmed_at`,
        ),
      ],
    },
  ],
  actions: [
    {
      name: "openRenewal",
      description: "Opens the project that renews a certificate, or names the one under way.",
      arguments: ["organisationId: uuid!"],
      returns: "ProjectChange!",
      roles: PROJECT_WORKERS,
    },
    projectAction(
      PROJECT_WORKERS,
      "carryOverAnswers",
      "Fills the unanswered questions from the assessment that last passed.",
    ),
    projectAction(
      PROJECT_WORKERS,
      "confirmSection",
      "Confirms a section of a renewal, as it stood at `revision`.",
      ["section: String!", "revision: String!"],
    ),
  ],
};
