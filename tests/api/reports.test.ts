import { expect, test } from "vitest";
import { REASON } from "../support/assessments.ts";
import { PDF, created, postReport, postReportFile } from "../support/documents.ts";
import { waitForMail } from "../support/mailbox.ts";
import { type TestUser, createStaff, createTenant, withNewClient } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";
import {
  admin,
  at,
  auditor,
  board,
  customer,
  partnerAdmin,
  peopleOf,
  scheduler,
  tenant,
} from "./support/cast.ts";
import { refusalIn } from "./support/records.ts";

interface Listed {
  kind: string;
  report_title: string;
  file_list: { id: string; name: string }[];
}

const clientId = tenant.client.id;
const rival = await createTenant();
const claimed = await at("claimed");

const add = (by: TestUser, more = {}) => created(postReport(by.api, clientId, more));

const listed = (user: TestUser, where: Record<string, unknown>) =>
  user.api.rows<Listed>("reports", where, "kind report_title project_name file_list");

async function filesOf(id: string): Promise<string[]> {
  const [report] = await listed(admin, { id: { _eq: id } });
  return report?.file_list.map((file) => file.id) ?? [];
}

test("an upload is listed, served and announced", async () => {
  const id = await add(partnerAdmin, { title: "Q3 <review>", projectId: claimed.id });
  expect(await listed(board, { id: { _eq: id } })).toMatchObject([
    {
      report_title: "Q3 <review>",
      project_name: "Cyber Essentials",
      file_list: [{ name: "review.pdf", size: PDF.length }],
    },
  ]);
  const [fileId] = await filesOf(id);
  expect(await (await board.api.fetch(`/api/files/${fileId}`)).text()).toBe(PDF.toString());
  expect(await waitForMail(board.email, "report.added")).toMatchObject({
    subject: expect.stringContaining("Q3 <review>"),
    link_url: expect.stringMatching(/\/reports$/),
  });
});

test("a file can be fetched by exactly those who can list it", async () => {
  const draft = await at("started");
  const sibling = await withNewClient(tenant);
  const people = [
    ...Object.values(peopleOf(tenant)),
    sibling.customer,
    rival.customer,
    rival.partnerAdmin,
  ];
  const team = ["customer", "board-member", "partner-admin", "platform-admin"];
  const moved = await add(partnerAdmin, { projectId: claimed.id });
  await partnerAdmin.api.act("updateReport", { reportId: moved, title: "No project now" });
  const cases: [string, string[]][] = [
    [await add(partnerAdmin), team],
    [await add(partnerAdmin, { projectId: draft.id }), team],
    [await add(partnerAdmin, { projectId: claimed.id }), [...team, "auditor"]],
    [moved, team],
  ];
  for (const [id, roles] of cases) {
    const [fileId] = await filesOf(id);
    const seen = await Promise.all(
      people.map(async (user) => {
        const rows = await listed(user, { id: { _eq: id } }).catch(() => []);
        const { ok } = await user.api.fetch(`/api/files/${fileId}`);
        expect(ok, user.role).toBe(rows.length === 1);
        return ok ? [user.role] : [];
      }),
    );
    expect(seen.flat().sort()).toEqual(roles.toSorted());
  }
});

test("a result's documents are listed only while it stands released, and evidence never is", async () => {
  const assessment = await at("answered");
  const kinds = async () => {
    await waitForJobs(assessment.id);
    return (await listed(customer, assessment.where)).map(({ kind }) => kind).sort();
  };
  await assessment.attach();
  await assessment.signAndSubmit();
  await assessment.claim();
  await assessment.markAll();
  expect(await kinds()).toEqual([]);
  await assessment.send();
  expect(await kinds()).toEqual(["certificate", "marking-report"]);
  await assessment.act(auditor, "correctResult", { reason: REASON });
  expect(await kinds()).not.toContain("marking-report");
});

test("the summary counts reports for those who may read them, and for nobody else", async () => {
  const own = await createTenant();
  await created(postReport(own.customer.api, own.client.id));
  const count = ({ api }: TestUser) =>
    api.rows("organisation_summary", { id: { _eq: own.client.id } }, "report_count");
  expect(await count(own.partnerAdmin)).toEqual([{ report_count: 1 }]);
  for (const user of [own.sales, scheduler])
    await expect(count(user)).rejects.toThrow("report_count");
});

test.each([
  [{ name: "photo.png" }, PDF, /^400 That type of file is not accepted. Use pdf, doc/],
  [{}, Buffer.from("MZ"), /^400 The file's content is not PDF/],
  [{}, Buffer.alloc(0), /^400 The file is empty/],
  [{}, Buffer.alloc(10 * 1024 * 1024 + 1), /^413 .*at most 10 MB/],
  [{ title: " " }, PDF, /^400 title: This field is required/],
  [{ projectId: "x" }, PDF, /^400 projectId/],
])("refuses %j, and leaves no report behind", async (query, bytes, refusal) => {
  const { customer: user, client } = rival;
  expect(await refusalIn(postReport(user.api, client.id, query, bytes))).toMatch(refusal);
  expect(await listed(user, {})).toEqual([]);
});

test("a report has one to five files, and removing it removes them", async () => {
  const reportId = await add(customer);
  const [fileId = ""] = await filesOf(reportId);
  const removeFirst = () => customer.api.act("removeReportFile", { reportId, fileId });
  await expect(removeFirst()).rejects.toThrow("A report needs a file");
  const sent = await Promise.all(
    Array.from({ length: 5 }, () => postReportFile(customer.api, reportId)),
  );
  expect(sent.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 409]);

  await removeFirst();
  const rest = await filesOf(reportId);
  expect(rest).toHaveLength(4);
  await partnerAdmin.api.act("removeReport", { reportId });
  for (const id of [fileId, ...rest])
    expect((await admin.api.fetch(`/api/files/${id}`)).status).toBe(404);
});

test("nobody changes a report from a side above their own, or from another tenant", async () => {
  const reportId = await add(admin);
  for (const [user, code] of [
    [customer, "forbidden"],
    [partnerAdmin, "forbidden"],
    [rival.partnerAdmin, "not-found"],
    [auditor, "not-found"],
  ] as const) {
    await expect(user.api.act("removeReport", { reportId })).rejects.toMatchObject({ code });
    expect((await postReportFile(user.api, reportId)).ok).toBe(false);
  }
  const [fileId = ""] = await filesOf(reportId);
  const throughOwn = { reportId: await add(customer), fileId };
  await expect(customer.api.act("removeReportFile", throughOwn)).rejects.toThrow("File not found");
});

test("an upload stays within its sender's reach, and an auditor's within their own project", async () => {
  const projectId = claimed.id;
  const statusOf = async ({ api }: TestUser, id: string, more = {}) =>
    (await postReport(api, id, more)).status;
  expect(await statusOf(auditor, clientId, { projectId })).toBe(201);
  expect(await statusOf(auditor, clientId)).toBe(403);
  expect(await statusOf(await createStaff("auditor"), clientId, { projectId })).toBe(403);
  expect(await statusOf(board, clientId)).toBe(403);
  expect(await statusOf(rival.partnerAdmin, clientId)).toBe(404);
  expect(await statusOf(admin, rival.client.id, { projectId })).toBe(404);
});
