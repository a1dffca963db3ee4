import type { Handlers } from "#actions/common";
import { deliverMail } from "./deliver-mail.ts";
import { eraseSecretLinks } from "./erase-secret-links.ts";
import * as inbox from "./inbox.ts";
import * as outbox from "./outbox.ts";
import * as partnerSettings from "./partner-settings.ts";
import { setDefaultNotification, setMyNotification } from "./settings.ts";

export * from "./install-catalogue.ts";
export type * from "./notification.ts";
export * from "./notify.ts";

export const handlers = {
  actions: { ...inbox, ...outbox, ...partnerSettings, setDefaultNotification, setMyNotification },
  jobs: [deliverMail, eraseSecretLinks],
} satisfies Handlers;
