import { addDays } from "date-fns/addDays";
import { subDays } from "date-fns/subDays";
import { object } from "yup";
import { type CallerContext, type Row, defineAction, refuseImpersonator } from "#actions/common";
import { storeApiToken } from "#actions/tenancy";
import { MOST_API_TOKENS, apiTokenIdInput, apiTokenInput } from "#domain/accounts";
import { Refusal } from "#domain/common";
import { lockUser, requireInPerson } from "./credentials.ts";

/** Long enough for the owner of a program that has stopped working to see why. */
const LISTED_AFTER_EXPIRY_DAYS = 30;

function listedTokens({ tx, caller, now }: CallerContext): Promise<Row<"private.api_token">[]> {
  return tx
    .selectFrom("private.api_token")
    .selectAll()
    .where("user_id", "=", caller.userId)
    .where((token) =>
      token.or([
        token("expires_at", ">", now),
        token("expires_at", ">", subDays(now, LISTED_AFTER_EXPIRY_DAYS)).and(
          "name",
          "is not",
          null,
        ),
      ]),
    )
    .orderBy("created_at", "desc")
    .execute();
}

/** An action, because no role's filter can tell a user from someone who is acting as them. */
export const apiTokens = defineAction(object(), async (context) => {
  refuseImpersonator(context.caller, "see API tokens");
  const tokens = (await listedTokens(context)).map((token) => ({
    id: token.id,
    name: token.name ?? "Issued by the server's operator",
    createdAt: token.created_at.toISOString(),
    expiresAt: token.expires_at.toISOString(),
    lastUsedAt: token.last_used_at?.toISOString() ?? null,
    isExpired: token.expires_at <= context.now,
  }));
  return { count: tokens.length, tokens };
});

export const createApiToken = defineAction(apiTokenInput, async (context, { name, days }) => {
  const { tx, caller, now } = context;
  requireInPerson(caller, "create an API token");
  await lockUser(context, caller.userId);
  const live = (await listedTokens(context)).filter((each) => each.name && each.expires_at > now);
  if (live.length >= MOST_API_TOKENS) {
    throw new Refusal(`You can have at most ${MOST_API_TOKENS} API tokens. Revoke one first.`);
  }
  const details = { user_id: caller.userId, name, created_at: now, expires_at: addDays(now, days) };
  const { id, token } = await storeApiToken(tx, details);
  return { tokenId: id, token };
});

export const revokeApiToken = defineAction(apiTokenIdInput, async ({ tx, caller }, { tokenId }) => {
  refuseImpersonator(caller, "revoke an API token");
  const revoked = await tx
    .deleteFrom("private.api_token")
    .where("id", "=", tokenId)
    .where("user_id", "=", caller.userId)
    .returning("id as tokenId")
    .executeTakeFirst();
  if (!revoked) throw new Refusal("API token not found.", "not-found");
  return revoked;
});
