import { publicBrandOf } from "#actions/branding";
import {
  type Context,
  type Routes,
  type Row,
  randomToken,
  sha256,
  transact,
} from "#actions/common";
import { type PasswordLink, newPasswordInput } from "#domain/accounts";
import { Refusal } from "#domain/common";
import { alertOwner } from "./alerts.ts";
import { lockUser, replacePassword, revokeApiTokens } from "./credentials.ts";
import { CREDENTIAL_ROUTE, type TokenRequest, parseBody } from "./route-kit.ts";

/** Gives the path of a link that sets the user's password. Any earlier one stops working. */
export async function issuePasswordLink(
  { tx }: Context,
  user: Row<"user">,
  organisationId: string,
  expiresAt: Date,
): Promise<string> {
  const token = randomToken();
  const link = {
    organisation_id: organisationId,
    token_hash: sha256(token),
    expires_at: expiresAt,
  };
  await tx
    .insertInto("private.account_link")
    .values({ user_id: user.id, ...link })
    .onConflict((conflict) => conflict.column("user_id").doUpdateSet(link))
    .execute();
  return `/set-password/${token}`;
}

async function openLink(
  context: Context,
  token: string,
): Promise<{ user: Row<"user">; organisation: { id: string; name: string } }> {
  const unusable = new Refusal("It has been used or replaced, or it is not whole.", "not-found");
  const query = context.tx
    .selectFrom("private.account_link as link")
    .innerJoin("organisation", "organisation.id", "link.organisation_id")
    .select(["user_id", "expires_at", "organisation.id", "organisation.name"])
    .where("token_hash", "=", sha256(token));
  const found = await query.executeTakeFirst();
  if (!found) throw unusable;
  const user = await lockUser(context, found.user_id);
  // Read again under the lock, in case another request has just used it.
  const link = await query.executeTakeFirst();
  if (!link) throw unusable;
  if (user.deactivated_at) throw new Refusal("Its account has been deactivated.");
  if (link.expires_at <= context.now) throw new Refusal("It has expired.");
  return { user, organisation: link };
}

async function describe(context: Context, token: string): Promise<PasswordLink> {
  const { user, organisation } = await openLink(context, token);
  return {
    name: user.name,
    email: user.email,
    organisationName: organisation.name,
    isInvitation: !user.activated_at,
    brand: await publicBrandOf(context, organisation.id),
  };
}

async function use(context: Context, token: string, password: string): Promise<void> {
  const { user } = await openLink(context, token);
  // Only a mailed link shows that the password is the user's own, and nobody else's.
  await context.tx
    .updateTable("user")
    .set({ has_given_password: false, activated_at: user.activated_at ?? context.now })
    .where("id", "=", user.id)
    .execute();
  await revokeApiTokens(context, user);
  if (user.activated_at) await alertOwner(context, user, "password-changed");
  await replacePassword(context, user, password);
}

export const passwordLinkRoutes: Routes = (app, { runtime }) => {
  const path = "/api/password-links/:token";
  const occasion = { cause: "set-password" };

  app.get<TokenRequest>(path, CREDENTIAL_ROUTE, ({ params }) =>
    transact(runtime, occasion, (context) => describe(context, params.token)),
  );

  app.post<TokenRequest>(path, CREDENTIAL_ROUTE, async (request) => {
    const { password } = await parseBody(newPasswordInput, request);
    await transact(runtime, occasion, (context) => use(context, request.params.token, password));
    return {};
  });
};
