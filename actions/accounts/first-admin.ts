import { addHours } from "date-fns/addHours";
import {
  type Context,
  type Routes,
  type Runtime,
  randomToken,
  sha256,
  transact,
} from "#actions/common";
import { FIRST_ADMIN_LINK_HOURS, firstAdminInput } from "#domain/accounts";
import { Refusal } from "#domain/common";
import { createUser } from "./create-user.ts";
import { CREDENTIAL_ROUTE, type TokenRequest, parseBody } from "./route-kit.ts";

const OCCASION = { cause: "first-admin" };

/** The firm's id, unless it has an admin. Its row is locked, so two visitors take turns. */
async function lockFirmWithoutAdmin({ tx }: Context): Promise<string | undefined> {
  const firm = await tx
    .selectFrom("organisation")
    .select("id")
    .where("organisation_type", "=", "PLATFORM")
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const admin = await tx
    .selectFrom("membership")
    .select("id")
    .where("role", "=", "platform-admin")
    .executeTakeFirst();
  return admin ? undefined : firm.id;
}

/** A link that creates the first admin, if there is none. Those that other services printed still work. */
export function offerFirstAdmin(runtime: Runtime): Promise<string | undefined> {
  return transact(runtime, OCCASION, async (context) => {
    const { tx, now } = context;
    const firmId = await lockFirmWithoutAdmin(context);
    await tx.deleteFrom("private.first_admin_link").where("expires_at", "<=", now).execute();
    if (!firmId) return undefined;
    const token = randomToken();
    await tx
      .insertInto("private.first_admin_link")
      .values({ token_hash: sha256(token), expires_at: addHours(now, FIRST_ADMIN_LINK_HOURS) })
      .execute();
    return `${context.publicUrl}/first-admin/${token}`;
  });
}

/** Gives the firm's id. */
async function openLink(context: Context, token: string): Promise<string> {
  const firmId = await lockFirmWithoutAdmin(context);
  if (!firmId) throw new Refusal("This portal already has an admin. Sign in instead.");
  const link = await context.tx
    .selectFrom("private.first_admin_link")
    .select("id")
    .where("token_hash", "=", sha256(token))
    .where("expires_at", ">", context.now)
    .executeTakeFirst();
  if (link) return firmId;
  throw new Refusal(
    "It has expired, or it is not whole. Restart the server for a new one.",
    "not-found",
  );
}

export const firstAdminRoutes: Routes = (app, { runtime }) => {
  const path = "/api/first-admin/:token";

  app.get<TokenRequest>(path, CREDENTIAL_ROUTE, async ({ params }) => {
    await transact(runtime, OCCASION, (context) => openLink(context, params.token));
    return { firmName: runtime.firmName };
  });

  app.post<TokenRequest>(path, CREDENTIAL_ROUTE, async (request) => {
    const person = await parseBody(firstAdminInput, request);
    return transact(runtime, OCCASION, async (context) => {
      const firmId = await openLink(context, request.params.token);
      const user = await createUser(context, { ...person, isOwnPassword: true });
      await context.tx
        .insertInto("membership")
        .values({ user_id: user.id, organisation_id: firmId, role: "platform-admin" })
        .execute();
      await context.tx.deleteFrom("private.first_admin_link").execute();
      return { email: user.email };
    });
  });
};
