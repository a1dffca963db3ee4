import { expect, test } from "vitest";
import { waitForJobs } from "../support/waiting.ts";
import { at, auditor, board, customer } from "./support/cast.ts";
import { refusalIn } from "./support/records.ts";

const TEN_MB = 10 * 1024 * 1024;
const TEXT = Buffer.from("Notes");

const draft = await at("started");

test("a colleague downloads the same bytes, as an attachment of the checked type", async () => {
  const id = await draft.attach("A7.8", 'Łódź "list".txt', "<script>1</script>");
  const response = await board.api.fetch(`/api/files/${id}`);
  expect(await response.text()).toBe("<script>1</script>");
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "text/plain",
    "content-disposition": expect.stringMatching(/^attachment; .*UTF-8''%C5%81/),
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
});

test("a name loses its folders and control characters", async () => {
  const id = await draft.attach("A7.8", "../../a\r\nb.txt");
  expect(await customer.api.rows("file", { id: { _eq: id } }, "name")).toEqual([
    { name: "ab.txt" },
  ]);
});

test("a file can be 10 MB and no more", async () => {
  const upload = (size: number) =>
    customer.api.upload(draft.id, "A7.1", "big.txt", Buffer.alloc(size, "x"));
  expect((await upload(TEN_MB)).status).toBe(201);
  expect(await refusalIn(upload(TEN_MB + 1))).toMatch(/^413 .*at most 10 MB/);
});

test("a question takes five files, even of six sent together", async () => {
  const uploads = Array.from({ length: 6 }, () =>
    customer.api.upload(draft.id, "A2.6", "a.txt", TEXT),
  );
  const refused = (await Promise.all(uploads)).filter(({ ok }) => !ok);
  expect(await Promise.all(refused.map((response) => response.json()))).toMatchObject([
    { message: "A question can have at most 5 files." },
  ]);
});

test.each([
  ["A7.8", "setup.exe", TEXT, /^400 That type of file is not accepted/],
  ["A7.8", "policy.pdf", TEXT, /^400 The file's content is not PDF/],
  ["A7.8", "empty.txt", Buffer.alloc(0), /^400 The file is empty/],
  ["A7.8", "", TEXT, /^400 .*name/],
  ["A1.1", "notes.txt", TEXT, /^409 A1.1 takes no files/],
  ["Z9.9", "notes.txt", TEXT, /^404 Question not found/],
])("%s refuses %j with the reason", async (number, name, bytes, refusal) => {
  expect(await refusalIn(customer.api.upload(draft.id, number, name, bytes))).toMatch(refusal);
});

test("a file must be sent as bytes", async () => {
  const path = `/api/projects/${draft.id}/answers/A7.8/evidence?name=a.txt`;
  expect(await refusalIn(customer.api.post(path, {}))).toMatch(/^400 .*octet-stream/);
});

test("an address that is not a file's id is not found", async () => {
  expect(await refusalIn(customer.api.fetch("/api/files/..%2Fserver.json"))).toMatch(/^404/);
});

test("a removed file is gone", async () => {
  const fileId = await draft.attach("A7.12");
  await draft.act(customer, "removeEvidence", { fileId });
  await waitForJobs(draft.id);
  expect((await customer.api.fetch(`/api/files/${fileId}`)).status).toBe(404);
});

test("after marking, only a returned question's files change, and those sent stay on record", async () => {
  const assessment = await at("answered");
  const onLocked = await assessment.attach("A7.8");
  const onReturned = await assessment.attach("A7.1");
  await assessment.signAndSubmit();
  await assessment.claim();
  await assessment.markAndSend({ "A7.1": "further_information_required" });

  const remove = (fileId: string) => assessment.act(customer, "removeEvidence", { fileId });
  await expect(remove(onLocked)).rejects.toThrow("A7.8 is locked");
  await expect(assessment.attach("A7.8")).rejects.toThrow("A7.8 is locked");
  await remove(onReturned);
  await waitForJobs(assessment.id);
  expect(await (await auditor.api.fetch(`/api/files/${onReturned}`)).text()).toBe("Evidence");
});
