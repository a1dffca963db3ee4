import { describe, expect, test } from "vitest";
import { assessmentAt } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { mailTo, waitForMail } from "../support/mailbox.ts";
import { type TestUser, createTenant } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";
import { at, auditor, board, customer, partnerAdmin, tenant } from "./support/cast.ts";

const eventsFor = async ({ email }: TestUser) => (await mailTo(email)).map(({ event }) => event);

describe("over a round of further information and a pass", async () => {
  const assessment = await assessmentAt("returned");
  await assessment.signAndSubmit();
  await assessment.markAndSend();
  await waitForJobs(assessment.id);
  const people = assessment.tenant;

  test.each([
    ["customer", "created signed returned signed passed"],
    ["board", "returned passed"],
    ["partnerAdmin", "submitted returned submitted passed"],
    ["sales", ""],
  ] as const)("the %s hears once of what others did: %s", async (who, events) => {
    const heard = await eventsFor(people[who]);
    expect(heard.map((event) => event.split(".")[1]).join(" ")).toBe(events);
  });

  test("every auditor hears of the first submission, and only its own of the second", async () => {
    const heard = async ({ email }: TestUser) =>
      (await mailTo(email)).filter(({ subject }) => subject.includes(people.client.name)).length;
    expect(await heard(auditor)).toBe(1);
    expect(await heard(assessment.auditor)).toBe(2);
  });

  test("each link opens the project where its reader's role finds it", async () => {
    const linkFor = async ({ email }: TestUser) => {
      const { pathname, search } = new URL((await waitForMail(email)).link_url);
      return pathname + search;
    };
    const page = `/application/cyber-compliance/cyba-assess?id=${assessment.id}`;
    expect(await linkFor(people.customer)).toBe(page);
    expect(await linkFor(people.partnerAdmin)).toBe(`${page}&org=${people.client.id}`);
  });
});

test("a client that has moved is reported to its new partner alone", async () => {
  const [assessment, next] = [await assessmentAt("started"), await createTenant()];
  const { client, customer: writer, partnerAdmin: former } = assessment.tenant;
  await sql(
    "update organisation_relation set partner_organisation_id = $1 where client_organisation_id = $2",
    [next.partner.id, client.id],
  );
  await assessment.say(writer, "Hello");
  await waitForJobs(assessment.id);
  expect(await eventsFor(next.partnerAdmin)).toEqual(["project.message"]);
  expect(await eventsFor(former)).toEqual([]);
  expect(await former.api.rows("project_message", assessment.where)).toEqual([]);
});

describe("a message", async () => {
  const assessment = await at("claimed");
  await assessment.say(auditor, "Our little secret");

  test("is stamped with its author by the server", async () => {
    const fields = "author_id author_name author_role organisation_id";
    expect(await board.api.rows("project_message", assessment.where, fields)).toEqual([
      {
        author_id: auditor.id,
        author_name: auditor.name,
        author_role: "auditor",
        organisation_id: tenant.client.id,
      },
    ]);
  });

  test("is announced once to the others, without its text, even if the job runs again", async () => {
    await sql(
      `select graphile_worker.add_job('announce-message', json_build_object('messageId', id))
       from project_message where project_id = $1`,
      [assessment.id],
    );
    await waitForJobs(assessment.id);
    for (const { email } of [customer, partnerAdmin]) {
      const mail = (await mailTo(email)).filter(({ event }) => event === "project.message");
      expect(mail).toHaveLength(1);
      expect(mail[0]?.link_url).toContain(`/activity?id=${assessment.id}`);
      expect(JSON.stringify(mail)).not.toContain("secret");
    }
    expect(await eventsFor(auditor)).not.toContain("project.message");
  });

  test.each([
    ["one character", " x "],
    ["only line breaks and tabs", "\n\t\r\n"],
    ["2,001 characters", "x".repeat(2001)],
    ["two characters and pages of padding", `ok${" ".repeat(5000)}`],
  ])("of %s is refused", async (_, body) => {
    await expect(assessment.say(customer, body)).rejects.toThrow("body_length");
  });
});
