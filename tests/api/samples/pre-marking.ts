import { RESULT_READERS } from "#domain/tenancy";
import { assessmentAt } from "../../support/assessments.ts";
import { waitForJobs } from "../../support/waiting.ts";
import { auditor } from "../support/cast.ts";
import type { AreaSamples } from "./area.ts";

const NO_MFA = { "A7.17": { choices: ["no"], details: "Not yet" } };

export default {
  reads: [[RESULT_READERS, "ce_answer_flag"]],
  writes: [[["auditor"], "acceptCleanAnswers"]],
  // A real one, since the jobs would remove a flag that no rule raises.
  async rows(tenant, assigned) {
    const { id } = await assessmentAt("claimed", { tenant, auditor: assigned, answers: NO_MFA });
    await waitForJobs(id);
  },
  actions: {
    async acceptCleanAnswers(tenant) {
      const assessment = await assessmentAt("claimed", { tenant, auditor });
      return { projectId: assessment.id, answerIds: [(await assessment.answerRow("A1.7")).id] };
    },
  },
} satisfies AreaSamples;
