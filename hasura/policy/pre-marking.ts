import { CLIENT_SIDE } from "#domain/tenancy";
import { ASSIGNED, type AreaPolicy, OF_PROJECT, withinTenant } from "./kit/index.ts";

const FLAG = [
  "id answer_id project_id organisation_id rule_id requirement reason remedy",
  "citations would_fail raised_at",
];

/** Flags quote live findings, which only the auditor who is marking the answers has need of. */
const IS_BEING_MARKED = { project: { stage_id: { _eq: "marking" } } };

export const preMarking: AreaPolicy = {
  tables: [
    {
      name: "ce_answer_flag",
      json: { citations: "pre-marking#Citations" },
      relationships: { project: OF_PROJECT },
      select: [
        withinTenant(CLIENT_SIDE).columns(...FLAG),
        withinTenant(["auditor"])
          .where(ASSIGNED)
          .where(IS_BEING_MARKED)
          .columns(...FLAG, "suggested_mark"),
        withinTenant(["platform-admin"]).columns(...FLAG, "suggested_mark"),
      ],
    },
  ],
};
