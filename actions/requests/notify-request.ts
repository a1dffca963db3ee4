import type { Context } from "#actions/common";
import { type Audience, notify } from "#actions/notifications";
import { requestPath } from "#domain/requests";
import { type Request, findStaff } from "./records.ts";

interface News {
  event: `request.${string}`;
  /** "firm" is the owner or, where there is none, every platform admin. */
  to: "firm" | "requester";
  /** Goes before the request's subject. */
  headline: string;
  body: string;
}

async function audienceOf(context: Context, request: Request, to: News["to"]): Promise<Audience> {
  const path = requestPath(request.id);
  if (to === "requester") {
    const { raised_by_role: role, raised_by_id: userId, organisation_id: organisationId } = request;
    return { role, userId, organisationId, path };
  }
  const owner = await findStaff(context, request.owner_id);
  return { role: owner?.role ?? "platform-admin", userId: owner?.id, path };
}

export async function notifyRequest(
  context: Context,
  request: Request,
  { event, to, headline, body }: News,
): Promise<void> {
  await notify(context, {
    event,
    organisationId: request.organisation_id,
    to: [await audienceOf(context, request, to)],
    subject: `${headline}: ${request.subject}`,
    body,
    linkLabel: "Open the request",
  });
}
