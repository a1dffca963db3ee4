import { expect } from "vitest";
import type { ApiError } from "../../../support/api.ts";
import { REASON, assessmentAt } from "../../../support/assessments.ts";
import { createStaff } from "../../../support/tenants.ts";
import type { Sender } from "../sender.ts";
import { type Writer, expectTold } from "./writer.ts";

const isRepeat = ({ code }: ApiError) => code === "conflict";

/** Signs, submits and withdraws, over and over. After a failure it presses the same button again. */
export async function stages(sender: Sender): Promise<Writer> {
  const assessment = await assessmentAt("submitted");
  const admin = await createStaff("platform-admin");
  const history = await assessment.history();
  let rounds = 0;
  const withdraw = () => assessment.act(admin, "withdrawSubmission", { reason: REASON });
  return {
    restMs: 20,
    async step() {
      await sender.write({ send: withdraw, isRepeat });
      await sender.write({ send: () => assessment.sign(), isRepeat });
      await sender.write({ send: () => assessment.submit(), isRepeat });
      history.push("in-progress", "marking");
      rounds += 1;
    },
    async verify() {
      expect(await assessment.history()).toEqual(history);
      const { partnerAdmin } = assessment.tenant;
      await expectTold(partnerAdmin, "self-assessment.withdrawn", rounds);
      await expectTold(partnerAdmin, "self-assessment.submitted", rounds + 1);
    },
  };
}
