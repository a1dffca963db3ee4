import { type Context, type Row, defineAction } from "#actions/common";
import { signInSettingsInput } from "#domain/accounts";
import { Refusal } from "#domain/common";

/** The partner that people who sign up become clients of. Locked, so they arrive one at a time. */
export function lockDirectPartner({ tx }: Context): Promise<Row<"organisation"> | undefined> {
  return tx
    .selectFrom("organisation")
    .selectAll()
    .where("direct", "=", true)
    .where("state", "=", "ORG_STATE_ACTIVE")
    .forNoKeyUpdate()
    .executeTakeFirst();
}

export const setSignInSettings = defineAction(signInSettingsInput, async (context, input) => {
  if (input.isSignUpOpen && !(await lockDirectPartner(context))) {
    throw new Refusal("Add the firm's own direct partner first: people who sign up join it.");
  }
  return context.tx
    .updateTable("sign_in_setting")
    .set((row) => ({
      staff_need_second_factor: input.staffNeedSecondFactor ?? row.ref("staff_need_second_factor"),
      is_sign_up_open: input.isSignUpOpen ?? row.ref("is_sign_up_open"),
    }))
    .returning("id as settingId")
    .executeTakeFirstOrThrow();
});
