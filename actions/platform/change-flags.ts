import { defineAction } from "#actions/common";
import { lockOrganisation } from "#actions/tenancy";
import { allowanceInput, flagInput } from "#domain/platform";

export const setFlag = defineAction(flagInput, async ({ tx }, { flag, enabled }) => {
  await tx.updateTable("feature_flag").set({ enabled }).where("id", "=", flag).execute();
  return { flag };
});

export const setFlagAllowance = defineAction(allowanceInput, async (context, input) => {
  const { tx } = context;
  const { flag, allowed } = input;
  const { id } = await lockOrganisation(context, input.organisationId);
  if (allowed) {
    await tx
      .insertInto("feature_allowance")
      .values({ feature_flag_id: flag, organisation_id: id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  } else {
    await tx
      .deleteFrom("feature_allowance")
      .where("feature_flag_id", "=", flag)
      .where("organisation_id", "=", id)
      .execute();
  }
  return { flag };
});
