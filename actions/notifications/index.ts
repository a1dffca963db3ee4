import type { Handlers } from "#actions/common";
import { deliverMail } from "./deliver-mail.ts";
import { eraseSecretLinks } from "./erase-secret-links.ts";
import { markAllNotificationsRead, markNotificationRead } from "./inbox.ts";
import { retryMail, sendTestMail } from "./outbox.ts";

export type * from "./notification.ts";
export * from "./notify.ts";

export const handlers = {
  actions: { sendTestMail, retryMail, markNotificationRead, markAllNotificationsRead },
  jobs: [deliverMail, eraseSecretLinks],
} satisfies Handlers;
