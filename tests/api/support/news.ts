import { transact } from "#actions/common";
import { type Notification, notify } from "#actions/notifications";
import { type TestUser, uniqueWord } from "../../support/tenants.ts";
import { idleService } from "./service.ts";

/** A notification to one user in their role, about their own organisation unless told otherwise. */
export function newsFor(user: TestUser, more: Partial<Notification> = {}): Notification {
  const { role, organisationId, id: userId } = user;
  return {
    event: "test.happened",
    organisationId,
    to: [{ role, organisationId, userId, path: "/home" }],
    subject: `News ${uniqueWord()}`,
    body: "Something happened.",
    linkLabel: "See it",
    ...more,
  };
}

/** Sends it as any action would, and gives its subject. */
export async function announce(news: Notification, { runtime } = idleService()): Promise<string> {
  await transact(runtime, { cause: "test" }, (context) => notify(context, news));
  return news.subject;
}
