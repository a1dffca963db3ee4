import { object } from "yup";
import { defineAction, refuseImpersonator } from "#actions/common";
import { loadUser } from "#actions/tenancy";
import { profileInput } from "#domain/organisations";
import { mustKeepSecondFactor } from "./second-factor.ts";

export const account = defineAction(object(), async (context) => {
  const user = await loadUser(context, context.caller.userId);
  return {
    name: user.name,
    familyName: user.family_name,
    jobTitle: user.job_title,
    phone: user.phone,
    hasSecondFactor: user.second_factor_at !== null,
    mustKeepSecondFactor: await mustKeepSecondFactor(context, user.id),
  };
});

export const updateProfile = defineAction(profileInput, async ({ tx, caller }, input) => {
  refuseImpersonator(caller, "change this profile");
  const { name, familyName, jobTitle, phone } = input;
  await tx
    .updateTable("user")
    .set({ name, family_name: familyName, job_title: jobTitle, phone })
    .where("id", "=", caller.userId)
    .execute();
  return { userId: caller.userId };
});
