import { addDays } from "date-fns/addDays";
import { afterEach, expect, test as anywhere } from "vitest";
import { type ActionName, type Service, perform } from "#actions";
import { type Context, randomToken, transact } from "#actions/common";
import { handlers, notify } from "#actions/notifications";
import { MOST_ATTEMPTS } from "#domain/notifications";
import { sql } from "../support/database.ts";
import { deliveryTo } from "../support/mailbox.ts";
import { mailpitUnderTest } from "../support/product.ts";
import { createStaff, createUser } from "../support/tenants.ts";
import { waitFor } from "../support/waiting.ts";
import { admin, at, partnerAdmin, tenant } from "./support/cast.ts";
import { announce, newsFor } from "./support/news.ts";
import { idleService } from "./support/service.ts";
import { startScriptedSmtp } from "./support/smtp-server.ts";

// These need a product with no mail server, so that only they queue mail, and only they send it.
const test = anywhere.skipIf(mailpitUnderTest());

afterEach(() => sql("delete from mail where state = 'queued'"));

const FROM = "portal@firm.test";
const [deliverMail, eraseSecretLinks] = handlers.jobs;

const deliver = ({ runtime }: Service) =>
  transact(runtime, { cause: "test" }, async (context) => deliverMail?.run(context, {}));

function asAdmin<Name extends ActionName>(
  { runtime }: Service,
  name: Name,
  input = {},
  by = admin,
) {
  const caller = { ...by, userId: by.id, reach: [] };
  return transact(runtime, { cause: name, caller }, (context) => perform(context, name, input));
}

/** A mail server, a service that uses it, and one mail in the queue. */
async function queueMail({ secret = false, login = "" } = {}) {
  const server = await startScriptedSmtp();
  const service = idleService({
    smtp: { url: server.url.replace("//", `//${login}`), from: FROM },
  });
  const user = await createUser("customer", tenant.client.id);
  const token = randomToken();
  const to = [{ name: user.name, email: user.email, path: `/link/${token}` }];
  await announce(newsFor(user, { secret, to }), service);
  return { server, service, user, token, delivery: () => deliveryTo(user.email) };
}

const unfolded = (message = "") => message.replaceAll("=\n", "");
const messageIdOf = (message: string) => /^Message-ID: (.*)$/m.exec(message)?.[1];

async function whatAdminReads(address: string): Promise<string> {
  const fields = "subject body link_url last_error";
  return JSON.stringify(await admin.api.rows("mail", { to_address: { _eq: address } }, fields));
}

test("a mail is sent once, however often the job runs", async () => {
  const { server, service, delivery } = await queueMail();
  await Promise.all([deliver(service), deliver(service)]);
  await deliver(service);
  expect(server.messages).toHaveLength(1);
  const { id: mailId, ...sent } = await delivery();
  expect(sent).toMatchObject({ state: "sent", attempts: 1 });
  await expect(asAdmin(service, "retryMail", { mailId })).rejects.toThrow("already been sent");
});

test("a deferred mail waits its turn, and keeps its Message-ID", async () => {
  const { server, service, delivery } = await queueMail();
  server.reply = () => "451 Try later";
  await deliver(service);
  await deliver(service);
  const { id: mailId, message_id, ...deferred } = await delivery();
  expect(deferred).toMatchObject({ state: "queued", attempts: 1 });
  expect(deferred.last_error).toContain("451 Try later");

  server.reply = () => "250 OK";
  await asAdmin(service, "retryMail", { mailId });
  await deliver(service);
  expect(server.messages.map(messageIdOf)).toEqual([message_id, message_id]);
  expect(await delivery()).toMatchObject({ state: "sent", last_error: null });
});

test("a server that stalls holds one worker, and no one's work", async () => {
  const { server, service } = await queueMail();
  let release = (_reply: string) => {};
  server.reply = () => new Promise((resolve) => (release = resolve));
  const stalled = deliver(service);
  await waitFor("the mail to be in flight", async () => server.messages.length > 0);

  await announce(newsFor(partnerAdmin), service);
  await deliver(service);
  expect(server.messages).toHaveLength(1);
  release("250 OK");
  await stalled;
});

test("a mail is given up after its last attempt, and an admin can revive it", async () => {
  const { server, service, delivery } = await queueMail();
  const { id: mailId } = await delivery();
  await sql("update mail set attempts = $2 where id = $1", [mailId, MOST_ATTEMPTS - 1]);
  server.reply = () => "451 Try later";
  await deliver(service);
  expect(await delivery()).toMatchObject({ state: "failed" });

  server.reply = () => "250 OK";
  await asAdmin(service, "retryMail", { mailId });
  await deliver(service);
  expect(await delivery()).toMatchObject({ state: "sent" });
  const trail = await sql("select actor_id from audit_entry where entity_id = $1", [mailId]);
  expect(trail).toEqual([{ actor_id: admin.id }]);
});

test("a queued mail is dropped if its recipient is deactivated meanwhile", async () => {
  const { server, service, user, delivery } = await queueMail();
  await sql(`update "user" set deactivated_at = now() where id = $1`, [user.id]);
  await deliver(service);
  expect(server.messages).toEqual([]);
  expect(await delivery()).toMatchObject({ state: "failed" });
});

test("a password is not given to a server that cannot encrypt", async () => {
  const { server, service, delivery } = await queueMail({ login: "portal:its-password@" });
  await deliver(service);
  expect(server.commands.map((line) => line.split(" ")[0])).toEqual(["EHLO", "STARTTLS"]);
  expect(await delivery()).toMatchObject({ state: "queued", attempts: 1 });
});

test("a secret link goes to its recipient alone, and is then erased", async () => {
  const { server, service, user, token, delivery } = await queueMail({ secret: true });
  expect(await whatAdminReads(user.email)).not.toContain(token);
  await expect(admin.api.rows("mail", {}, "withheld_link")).rejects.toThrow("withheld_link");
  await expect(admin.api.rows("mail", { withheld_link: { _like: "h%" } })).rejects.toThrow();
  await deliver(service);
  expect(unfolded(server.messages[0])).toContain(token);
  expect(JSON.stringify(await delivery())).not.toContain(token);
});

test("a refusal that quotes a secret link does not reveal it", async () => {
  const { server, service, user, token, delivery } = await queueMail({ secret: true });
  server.reply = () => `550 Suspicious address /link/${token}`;
  await deliver(service);
  expect(await whatAdminReads(user.email)).toContain("550 Suspicious address /link/…");
  const { id: mailId, ...refused } = await delivery();
  expect(refused).toMatchObject({ state: "failed", withheld_link: null });
  await expect(asAdmin(service, "retryMail", { mailId })).rejects.toThrow("has been erased");
});

test("invitations and signing links are secret, and the outbox passes them on", async () => {
  const token = await (await at("answered")).requestSignature();
  const contactEmail = `${randomToken(6).toLowerCase()}@example.test`;
  await partnerAdmin.api.act("addMember", {
    organisationId: tenant.client.id,
    contactName: "Ida",
    contactFamilyName: "Invited",
    contactEmail,
    contactRole: "customer",
    contactPhone: "+44 117 496 0000",
    jobTitle: "Clerk",
    access: "invitation",
  });
  const where = {
    _or: [{ to_address: { _eq: contactEmail } }, { link_url: { _like: `%${token}` } }],
  };
  const passedOn = { secret: true, state: "outbox", link_url: expect.stringMatching(/^http/) };
  expect(await admin.api.rows("mail", where, "secret state link_url")).toEqual([
    passedOn,
    passedOn,
  ]);
});

test.each([
  ["stays in the outbox for 6 days", 6, false, false, true],
  ["leaves the outbox after 7 days", 8, false, false, false],
  ["leaves the outbox once there is a mail server", 0, false, true, false],
  ["waits in the queue for 6 days", 6, true, true, true],
  ["leaves the queue after 7 days", 8, true, true, false],
])("a secret link %s", async (_, days, hadSmtp, hasSmtp, isKept) => {
  const { url } = await startScriptedSmtp();
  const given = (context: Context, isSet: boolean) => ({
    ...context,
    smtp: isSet ? { url, from: FROM } : undefined,
  });
  const news = newsFor(partnerAdmin, { secret: true });
  let links: unknown[] = [];
  // Rolled back, since the job would erase other tests' links too.
  const trial = transact(idleService().runtime, { cause: "test" }, async (context) => {
    await notify(given(context, hadSmtp), news);
    const later = { ...given(context, hasSmtp), now: addDays(context.now, days) };
    await eraseSecretLinks?.run(later, {});
    const mail = context.tx.selectFrom("mail").select(["link_url", "withheld_link"]);
    links = Object.values(await mail.where("subject", "=", news.subject).executeTakeFirstOrThrow());
    throw new Error("Roll back");
  });
  await expect(trial).rejects.toThrow("Roll back");
  expect(links.some(Boolean)).toBe(isKept);
});

test("a test mail goes to the admin who asks, and has one attempt", async () => {
  const server = await startScriptedSmtp();
  const service = idleService({ smtp: { url: server.url, from: FROM } });
  const tester = await createStaff("platform-admin");
  server.reply = () => "451 Try later";
  const { mailId } = await asAdmin(service, "sendTestMail", {}, tester);
  await deliver(service);
  const row = await tester.api.rows("mail", { id: { _eq: mailId } }, "event to_address state");
  expect(row).toEqual([{ event: "mail.test", to_address: tester.email, state: "failed" }]);
});

test("only a platform admin sends a test, and nothing is retried without a server", async () => {
  const attempt = partnerAdmin.api.act("sendTestMail", {});
  await expect(attempt).rejects.toMatchObject({ code: "validation-failed" });
  const sent = await admin.api.act("sendTestMail", {});
  await expect(admin.api.act("retryMail", sent)).rejects.toThrow("No mail server is set up.");
});

test("an invitation travels as a calendar part that names its method", async () => {
  const server = await startScriptedSmtp();
  const service = idleService({ smtp: { url: server.url, from: FROM } });
  const invitation = { method: "CANCEL", textFor: () => "BEGIN:VCALENDAR\r\n" } as const;
  await announce(newsFor(partnerAdmin, { invitation }), service);
  await deliver(service);
  expect(server.messages[0]).toMatch(/text\/calendar; charset=utf-8; method=CANCEL[^]*BEGIN:VCAL/);
});
