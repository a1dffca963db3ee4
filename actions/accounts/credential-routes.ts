import { type AnyObjectSchema, type InferType, object } from "yup";
import { type CallerContext, type Routes, transact } from "#actions/common";
import { changePasswordInput, currentPasswordInput, enrolInput } from "#domain/accounts";
import { alertOwner } from "./alerts.ts";
import { confirmPassword, replacePassword, requireInPerson } from "./credentials.ts";
import { CREDENTIAL_ROUTE, parseBody } from "./route-kit.ts";
import { enrol, offerSecondFactor, turnOff } from "./second-factor.ts";

/** It leaves `has_given_password` alone: whoever gave the password could be the one changing it. */
async function changePassword(
  context: CallerContext,
  { currentPassword, password }: InferType<typeof changePasswordInput>,
): Promise<void> {
  const { user } = await confirmPassword(context, currentPassword);
  await alertOwner(context, user, "password-changed");
  await replacePassword(context, user, password);
}

/** Plain routes, because staff who have yet to set up codes have no role in which to run actions. */
export const credentialRoutes: Routes = (app, { runtime, accountHolderOf }) => {
  function add<Schema extends AnyObjectSchema>(
    name: string,
    schema: Schema,
    work: (context: CallerContext, input: InferType<Schema>) => Promise<object | void>,
  ): void {
    app.post(`/api/account/${name}`, CREDENTIAL_ROUTE, async (request) => {
      const caller = await accountHolderOf(request);
      requireInPerson(caller, "change how this account signs in");
      const input = await parseBody(schema, request);
      const occasion = { cause: name, caller };
      return (await transact(runtime, occasion, (context) => work(context, input))) ?? {};
    });
  }

  add("change-password", changePasswordInput, changePassword);
  add("offer-second-factor", object(), offerSecondFactor);
  add("add-second-factor", enrolInput, enrol);
  add("remove-second-factor", currentPasswordInput, (context, { currentPassword }) =>
    turnOff(context, currentPassword),
  );
};
