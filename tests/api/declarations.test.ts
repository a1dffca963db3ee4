import { describe, expect, test } from "vitest";
import type { DeclarationToSign } from "#domain/self-assessment";
import { stranger } from "../support/api.ts";
import type { Assessment } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { at, board, customer, tenant } from "./support/cast.ts";
import { latestActivity, refusalIn } from "./support/records.ts";

const SIGNATURE = { signerName: "Dana Price", jobTitle: "Director", agreed: true };
const UNSIGNED = "must sign the declaration";

const open = (token: string) => stranger.fetch(`/api/declarations/${token}`);

async function signByLink(assessment: Assessment, token: string, changes = {}) {
  const signature = { ...SIGNATURE, revision: await assessment.revision(), ...changes };
  return stranger.post(`/api/declarations/${token}`, signature);
}

const signers = (assessment: Assessment) =>
  customer.api.rows("ce_declaration", assessment.where, "signer_name signer_email voided_at");

describe("a board member", () => {
  test("signs before the answers can be submitted, and only once", async () => {
    const assessment = await at("answered");
    await expect(assessment.submit()).rejects.toThrow(UNSIGNED);
    await assessment.sign();
    await expect(assessment.sign()).rejects.toThrow("has already signed");
    expect(await signers(assessment)).toEqual([
      { signer_name: board.name, signer_email: board.email, voided_at: null },
    ]);
  });

  test("cannot sign, or be sent a link to, unfinished answers", async () => {
    const assessment = await at("started");
    await expect(assessment.sign()).rejects.toThrow("Answer every question first");
    await expect(assessment.requestSignature()).rejects.toThrow("Answer every question first");
  });

  test("cannot sign for answers or files that changed after they were read", async () => {
    const assessment = await at("answered");
    const changes = [() => assessment.answer({ "A1.3": { text: "9" } }), () => assessment.attach()];
    for (const change of changes) {
      const read = { ...SIGNATURE, revision: await assessment.revision() };
      await change();
      await expect(assessment.act(board, "signDeclaration", read)).rejects.toThrow(
        "changed while you were reading",
      );
    }
  });
});

describe("a signature", () => {
  test.each<[string, string, (assessment: Assessment, fileId: string) => Promise<unknown>]>([
    ["a changed answer", "A1.3", (it) => it.answer({ "A1.3": { text: "9" } })],
    ["a new file", "A7.1", (it) => it.attach("A7.1")],
    ["a removed file", "A7.8", (it, fileId) => it.act(customer, "removeEvidence", { fileId })],
  ])("is voided by %s", async (_, number, change) => {
    const assessment = await at("answered");
    const fileId = await assessment.attach("A7.8");
    await assessment.sign();
    await change(assessment, fileId);
    await expect(assessment.submit()).rejects.toThrow(UNSIGNED);
    expect(await latestActivity(assessment)).toMatchObject({
      summary: `${number} changed, so ${board.name}'s signature no longer stands`,
      actor_name: customer.name,
    });
  });

  test("outlasts a save that changes nothing", async () => {
    const assessment = await at("signed");
    await assessment.answer({ "A1.3": (await assessment.answerRow("A1.3")).answer });
    expect(await assessment.submit()).toEqual({ projectId: assessment.id });
  });
});

describe("a mailed link", async () => {
  const waiting = await at("answered", { "A2.2": { text: "A hidden draft" } });

  test("shows a director the statements and the visible answers", async () => {
    const page: DeclarationToSign = await (await open(await waiting.requestSignature())).json();
    expect(page).toMatchObject({ organisationName: tenant.client.name, obstacle: null });
    expect(page.statements).not.toEqual([]);
    expect(page.categories[0]?.answers[0]?.answer).toBe(`${tenant.client.name} Ltd`);
    expect(JSON.stringify(page)).not.toContain("A hidden draft");
  });

  test("is kept only as a hash, and is left out of the audit trail", async () => {
    const token = await waiting.requestSignature();
    const copies = await sql(
      `select from ce_declaration_request row where strpos(row::text, $1) > 0 union all
       select from audit_entry row where organisation_id = $2 and strpos(row::text, $1) > 0`,
      [token, tenant.client.id],
    );
    expect(copies).toEqual([]);
  });

  test("stops working when another is sent", async () => {
    const first = await waiting.requestSignature();
    const second = await waiting.requestSignature();
    expect(await refusalIn(signByLink(waiting, first))).toMatch(/^409 .*used or replaced/);
    expect((await open(second)).status).toBe(200);
  });

  test("neither opens nor signs once it has expired", async () => {
    const token = await waiting.requestSignature();
    const expire = "update ce_declaration_request set expires_at = now() - interval '1 minute'";
    await sql(`${expire} where project_id = $1`, [waiting.id]);
    expect(await refusalIn(open(token))).toMatch(/^409 This link expired/);
    expect(await refusalIn(signByLink(waiting, token))).toMatch(/^409 This link expired/);
  });

  test.each([
    [{ agreed: false }, /^400 agreed: Tick the box/],
    [{ signerName: "" }, /^400 signerName/],
    [{ revision: 0 }, /^409 The answers changed/],
  ])("refuses the signature %j, and is not used up", async (changes, refusal) => {
    const token = await waiting.requestSignature();
    expect(await refusalIn(signByLink(waiting, token, changes))).toMatch(refusal);
    expect((await open(token)).status).toBe(200);
  });

  test("signs as the address that it was sent to", async () => {
    const assessment = await at("answered");
    await signByLink(assessment, await assessment.requestSignature(), {
      email: "ceo@example.test",
    });
    const [link] = await customer.api.rows(
      "ce_declaration_request",
      assessment.where,
      "director_email",
    );
    expect(await signers(assessment)).toMatchObject([{ signer_email: link?.director_email }]);
    expect(await latestActivity(assessment)).toMatchObject({ actor_name: "Dana Price" });
    expect(await assessment.submit()).toEqual({ projectId: assessment.id });
  });

  test("works once, even if that signature is then voided", async () => {
    const assessment = await at("answered");
    const token = await assessment.requestSignature();
    expect((await signByLink(assessment, token)).status).toBe(200);
    await assessment.answer({ "A1.3": { text: "9" } });
    expect(await refusalIn(open(token))).toMatch(/^409 .*used or replaced/);
    expect(await refusalIn(signByLink(assessment, token))).toMatch(/^409 .*used or replaced/);
  });
});
