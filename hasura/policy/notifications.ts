import { ROLES } from "#domain/tenancy";
import {
  AUDITABLE,
  type AreaPolicy,
  Grant,
  ORGANISATION_ID,
  USER_ID,
  maybeOne,
  tenantFilter,
  withinTenant,
} from "./kit/index.ts";

const ofFirmOrAuditedClient = {
  _or: [{ organisation_id: { _eq: ORGANISATION_ID } }, { organisation: { projects: AUDITABLE } }],
};

/** Addressed to this user in this role, about an organisation that the role can still reach. */
const ownInbox = new Grant(ROLES, (role) => [
  { user_id: { _eq: USER_ID } },
  { role: { _eq: role } },
  { member_organisation_id: { _eq: ORGANISATION_ID } },
  tenantFilter(role, { forAuditor: ofFirmOrAuditedClient }),
]);

const CONTENT = "id organisation_id event subject body link_label created_at";

export const notifications: AreaPolicy = {
  tables: [
    {
      name: "mail",
      aggregations: true,
      select: [
        withinTenant(["platform-admin"]).columns(
          CONTENT,
          "to_address to_name link_url secret",
          "state message_id attempts next_attempt_at last_error sent_at",
        ),
      ],
    },
    {
      name: "inbox_item",
      aggregations: true,
      relationships: { organisation: maybeOne("organisation", { organisation_id: "id" }) },
      select: [ownInbox.columns(CONTENT, "link_path read_at")],
    },
  ],
  types: [
    { name: "MailChange", fields: ["mailId: uuid!"] },
    { name: "InboxChange", fields: ["marked: Int!"] },
  ],
  actions: [
    {
      name: "sendTestMail",
      description: "Mails the caller. The mail's row then says how its one attempt went.",
      arguments: [],
      returns: "MailChange!",
      roles: ["platform-admin"],
    },
    {
      name: "retryMail",
      description: "Has a delayed or failed mail tried again now, under the same Message-ID.",
      arguments: ["mailId: uuid!"],
      returns: "MailChange!",
      roles: ["platform-admin"],
    },
    {
      name: "markNotificationRead",
      description: "Marks one of the caller's inbox items as read.",
      arguments: ["itemId: uuid!"],
      returns: "InboxChange!",
      roles: ROLES,
    },
    {
      name: "markAllNotificationsRead",
      description: "Marks as read the whole inbox of the caller's present role.",
      arguments: [],
      returns: "InboxChange!",
      roles: ROLES,
    },
  ],
};
