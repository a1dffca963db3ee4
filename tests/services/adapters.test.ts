import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { filesDirectoryIn } from "../../cli/data-directory.ts";
import { assessmentAt } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { endedScan, postScanReport, scanningProject } from "../support/findings.ts";
import { png, uploadLogo } from "../support/images.ts";
import { deliveryTo } from "../support/mailbox.ts";
import { nessusReport } from "../support/nessus.ts";
import { GATEHOUSE, type RunningProduct, startProduct } from "../support/product-process.ts";
import { type TestUser, createStaff, createTenant, uniqueWord } from "../support/tenants.ts";
import { waitFor } from "../support/waiting.ts";
import { Mailpit } from "./mailpit.ts";
import { type Seaweed, startSeaweed } from "./seaweed.ts";

const FROM = "portal@firm.test";
const GREEN = { primary: "#0B6B3A", buttonText: "#FFFFEE", accent: "#E3F4EA", hover: "#08522C" };

const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-services-"));
const DATA_DIR = path.join(folder, "product");
const mailpit = await Mailpit.in(folder);
let seaweed: Seaweed;
let product: RunningProduct;
let admin: TestUser;

async function startGatehouse() {
  const settings = { DATA_DIR, SMTP_URL: mailpit.smtpUrl, MAIL_FROM: FROM, ...seaweed.settings };
  product = await startProduct(settings, [...GATEHOUSE, "start"]);
  process.env.GATEHOUSE_TEST_URL = product.url;
  process.env.GATEHOUSE_TEST_DATABASE_URL = product.databaseUrl;
}

beforeAll(async () => {
  await mailpit.start();
  seaweed = await startSeaweed(folder);
  await startGatehouse();
  admin = await createStaff("platform-admin");
});

afterAll(async () => {
  await product?.stop();
  await Promise.all([mailpit.stop(), seaweed?.stop()]);
  await rm(folder, { recursive: true, force: true });
});

/** Waits for the newest mail to an address to have had this many attempts. */
function attempted(address: string, attempts = 1) {
  return waitFor(`attempt ${attempts} at mail to ${address}`, async () => {
    const delivery = await deliveryTo(address);
    return delivery.attempts >= attempts && delivery;
  });
}

describe("files", () => {
  test("a 10 MB file goes to the bucket, comes back the same, and is removed", async () => {
    const assessment = await assessmentAt("started");
    const { customer } = assessment.tenant;
    const text = randomBytes(5_000_000).toString("hex");
    const fileId = await assessment.attach("A7.8", "Register.txt", text);
    expect(await seaweed.keys()).toContain(fileId);
    expect(existsSync(filesDirectoryIn(DATA_DIR))).toBe(false);

    const download = await customer.api.fetch(`/api/files/${fileId}`);
    expect((await download.text()) === text).toBe(true);
    const rival = (await createTenant()).customer;
    expect((await rival.api.fetch(`/api/files/${fileId}`)).status).toBe(404);

    await assessment.act(customer, "removeEvidence", { fileId });
    await waitFor("the object to go", async () => !(await seaweed.keys()).includes(fileId));
  });

  test("a scanner's report is imported by way of the bucket, and then removed", async () => {
    const tenant = await createTenant();
    const report = nessusReport(new Date(), { "192.0.2.1": [{ plugin: 1 }] });
    const reply = await postScanReport(tenant.customer.api, await scanningProject(tenant), report);
    const { scanId } = await reply.json();
    expect(await endedScan(scanId)).toMatchObject({ state: "succeeded", metadata: { added: 1 } });
    expect(existsSync(filesDirectoryIn(DATA_DIR))).toBe(false);
    await waitFor("the object to go", async () => !(await seaweed.keys()).includes(scanId));
  });
});

describe("mail", () => {
  test("arrives as text and HTML, in the brand of the recipient's partner", async () => {
    const tenant = await createTenant();
    const { partnerAdmin, partner, customer } = tenant;
    await partnerAdmin.api.act("saveBrandColours", GREEN);
    const { logoUrl } = await (await uploadLogo(partnerAdmin.api, png(120, 40))).json();
    const { id } = await assessmentAt("started", { tenant });

    const [mail] = await mailpit.mailTo(customer.email);
    expect(mail).toMatchObject({
      From: { Name: partner.name, Address: FROM },
      To: [{ Name: customer.name, Address: customer.email }],
      Subject: "Cyber Essentials is ready to begin",
      Text: expect.stringContaining(`cyba-assess?id=${id}`),
    });
    const logo = product.url + logoUrl;
    for (const part of [GREEN.primary, GREEN.buttonText, GREEN.accent, logo]) {
      expect(mail?.HTML).toContain(part);
    }
    expect((await fetch(logo)).headers.get("content-type")).toBe("image/png");

    await admin.api.act("sendTestMail", {});
    const [unbranded] = await mailpit.mailTo(admin.email);
    expect(unbranded?.From.Name).toBe("Gatehouse");
    expect(unbranded?.HTML).not.toContain(GREEN.primary);
  });

  test("names that look like headers or markup stay text", async () => {
    const tenant = await createTenant();
    const { partnerAdmin, partner, client, customer } = tenant;
    await partnerAdmin.api.act("saveBrandColours", GREEN);
    const name = 'Zoë" <extra@example.test>,\r\nBcc: extra@example.test\r\n.\r\n<b>';
    await sql("update organisation set name = $1 where id = any($2)", [
      name,
      [partner.id, client.id],
    ]);
    await sql(`update "user" set name = $1 where id = $2`, [name, customer.id]);
    const { id } = await assessmentAt("started", { tenant });
    await sql("update project set expires_on = current_date + 5 where id = $1", [id]);
    await sql("select graphile_worker.add_job('find-expiring-projects')");

    const mail = await waitFor("the warning", async () =>
      (await mailpit.mailTo(customer.email)).find(({ Subject }) => Subject.includes("expires")),
    );
    const oneLine = name.replaceAll("\r\n", " ");
    expect(mail.Subject).toContain(oneLine);
    expect(mail.From).toEqual({ Name: oneLine, Address: FROM });
    expect([...mail.To, ...mail.Bcc].map(({ Address }) => Address)).toEqual([customer.email]);
    expect(mail.HTML).not.toContain("<b>");
    expect(await mailpit.get(`message/${mail.ID}/headers`)).not.toHaveProperty("Bcc");
  });

  test("a signing link works from the mail, and is kept nowhere", async () => {
    const assessment = await assessmentAt("answered");
    const director = { directorName: "Dana Price", directorEmail: `${uniqueWord()}@example.test` };
    await assessment.act(assessment.tenant.customer, "requestDeclarationSignature", director);
    const [mail] = await mailpit.mailTo(director.directorEmail);
    const token = /^http\S+\/([\w-]+)\s*$/m.exec(mail?.Text ?? "")?.[1];
    expect((await fetch(`${product.url}/api/declarations/${token}`)).status).toBe(200);
    const kept = await attempted(director.directorEmail);
    expect(kept).toMatchObject({ state: "sent", link_url: null, withheld_link: null });
  });

  test("a refused recipient fails at once, in the server's words", async () => {
    const tester = await createStaff("platform-admin");
    const refused = `${uniqueWord()}@elsewhere.invalid`;
    await sql(`update "user" set email = $1 where id = $2`, [refused, tester.id]);
    await tester.api.act("sendTestMail", {});
    const failure = { state: "failed", last_error: expect.stringContaining("550") };
    expect(await attempted(refused)).toMatchObject(failure);
  });

  test("outlasts an outage and a crash, and arrives once under its first Message-ID", async () => {
    await mailpit.stop();
    const { customer } = (await assessmentAt("started")).tenant;
    const { id, message_id, state, last_error } = await attempted(customer.email);
    expect([state, last_error]).toEqual(["queued", expect.stringContaining("ECONNREFUSED")]);

    // As though its minute's wait passed while the product was down.
    await sql("update mail set next_attempt_at = now() where id = $1", [id]);
    product.child.kill("SIGKILL");
    await product.finished;
    await mailpit.start();
    await startGatehouse();
    const arrived = await mailpit.mailTo(customer.email);
    expect(arrived.map(({ MessageID }) => `<${MessageID}>`)).toEqual([message_id]);
  });
});
