import { CLIENT_SIDE, PROJECT_READERS, RESULT_READERS, REVIEWERS } from "#domain/tenancy";
import { type AreaPolicy, everyRow, many } from "./kit/index.ts";

const QUESTION = [
  "id question_set_id category_slug number topic_key question guidance example_answer",
  "answer_type shown_when optional evidence automatic_fail_on",
];

export const questionSets: AreaPolicy = {
  tables: [
    {
      name: "question_set",
      shared: true,
      json: { rules: "question-sets#SchemeRules" },
      relationships: {
        categories: many("question_category", { id: "question_set_id" }),
        questions: many("question", { id: "question_set_id" }),
      },
      select: [
        everyRow(PROJECT_READERS).columns(
          "id project_type_id version name state requirements_version effective_from",
          "rules declaration",
        ),
      ],
    },
    {
      name: "question_category",
      shared: true,
      select: [
        everyRow(RESULT_READERS).columns("id question_set_id slug name description position"),
      ],
    },
    {
      name: "question",
      shared: true,
      json: { answer_type: "question-sets#AnswerType", shown_when: "question-sets#Condition" },
      select: [
        everyRow(CLIENT_SIDE).columns(...QUESTION),
        everyRow(REVIEWERS).columns(...QUESTION, "marking_guidance"),
      ],
    },
  ],
};
