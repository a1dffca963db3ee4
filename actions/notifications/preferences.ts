import { sql } from "kysely";
import type { Context } from "#actions/common";
import { flagsFor } from "#actions/platform";
import { type Choices, groupNamed, wantsMail } from "#domain/notifications";
import type { Notification } from "./notification.ts";
import type { Member, Recipient } from "./recipients.ts";

interface StoredChoices {
  firm: Choices;
  own: Choices;
  allClients: Choices;
  thisClient: Choices;
}

/** Every layer of each member's choices, for mail about one organisation. */
async function choicesOf(
  { tx }: Context,
  members: Member[],
  aboutId: string,
): Promise<(Member & StoredChoices)[]> {
  const { rows } = await sql<Member & StoredChoices>`
    select
      member.*,
      (
        select jsonb_object_agg(id, enable) from (
          select id, enable from email_notification_group
          union all select id, enable from notification_type
        ) firm_default
      ) as firm,
      coalesce((
        select jsonb_object_agg(name, enable) from user_notification_setting
        where user_id = "userId" and organisation_id = "organisationId"
      ), '{}') as own,
      coalesce((
        select settings from partner_global_notification_setting
        where partner_user_id = "userId" and organisation_id = "organisationId"
          and organisation_id <> ${aboutId}
      ), '{}') as "allClients",
      coalesce((
        select settings from partner_client_notification_setting
        where partner_user_id = "userId" and partner_org_id = "organisationId"
          and organisation_id = ${aboutId}
      ), '{}') as "thisClient"
    from jsonb_to_recordset(${JSON.stringify(members)}::jsonb)
      member ("userId" uuid, "organisationId" uuid, role text)`.execute(tx);
  return rows;
}

function keyOf({ userId, organisationId }: Member): string {
  return `${userId} ${organisationId}`;
}

/** Leaves out whoever has switched this mail off. A bare address has no switches. */
export async function wantingMail(
  context: Context,
  { event, organisationId: aboutId }: Notification,
  recipients: Recipient[],
): Promise<Recipient[]> {
  const members = recipients.flatMap(({ member }) => member ?? []);
  if (!groupNamed(event) || members.length === 0) return recipients;

  const knownFlags = new Map<string, string[]>();
  const willing = new Set<string>();
  for (const stored of await choicesOf(context, members, aboutId)) {
    const { organisationId, firm, own, thisClient } = stored;
    const flags = knownFlags.get(organisationId) ?? (await flagsFor(context.tx, organisationId));
    knownFlags.set(organisationId, flags);
    const allClients = flags.includes("partner-global-notifications") ? stored.allClients : {};
    if (wantsMail(event, [firm, own, allClients, thisClient], flags)) willing.add(keyOf(stored));
  }
  return recipients.filter(({ member }) => !member || willing.has(keyOf(member)));
}
