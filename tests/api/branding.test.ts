import { inflateSync } from "node:zlib";
import { sql as query } from "kysely";
import { expect, test, vi } from "vitest";
import { brandOf, handlers, replaceLogo } from "#actions/branding";
import { transact } from "#actions/common";
import { type Brand, MAX_LOGO_BYTES } from "#domain/branding";
import { DEFAULT_THEME } from "#domain/common";
import { stranger } from "../support/api.ts";
import { assessmentAt } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { png, uploadLogo } from "../support/images.ts";
import { type TestUser, createStaff, createTenant } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";
import { idleService } from "./support/service.ts";

const RED = { primary: "#FF0000", buttonText: "#000000", accent: "#FFEEEE", hover: "#AA0000" };
const LOGO = png(120, 40);

async function brandSeenBy({ api }: TestUser): Promise<Brand> {
  const query = "{ session { brand { name logoUrl primary buttonText accent hover } } }";
  return (await api.graphql<{ session: { brand: Brand } }>(query)).session.brand;
}

async function brandedTenant() {
  const tenant = await createTenant();
  await tenant.partnerAdmin.api.act("saveBrandColours", RED);
  const { logoUrl } = await (await uploadLogo(tenant.partnerAdmin.api, LOGO)).json();
  return { ...tenant, brand: { ...RED, logoUrl, name: tenant.partner.name } as Brand };
}

test("a partner's brand reaches its staff and clients, and nobody else", async () => {
  const { brand, sales, customer, board, partnerAdmin } = await brandedTenant();
  for (const user of [partnerAdmin, sales, customer, board]) {
    expect(await brandSeenBy(user)).toEqual(brand);
  }
  const standard = { ...DEFAULT_THEME, logoUrl: null };
  expect(await brandSeenBy((await createTenant()).customer)).toMatchObject(standard);
  expect(await (await stranger.fetch("/api/brand")).json()).toMatchObject(standard);

  await partnerAdmin.api.act("removeLogo", {});
  expect(await brandSeenBy(customer)).toEqual({ ...brand, logoUrl: null });
  await partnerAdmin.api.act("resetBrand", {});
  expect(await brandSeenBy(customer)).toMatchObject(standard);
  const trail = await sql(
    `select operation from audit_entry
     where entity = 'whitelabel_setting' and actor_id = $1 order by position`,
    [partnerAdmin.id],
  );
  expect(trail.map((entry) => entry.operation)).toEqual(["insert", "update", "update", "delete"]);
});

test("colours are cleaned by the hex rule, and anything else is refused", async () => {
  const { partnerAdmin } = await createTenant();
  const save = (primary: string) => partnerAdmin.api.act("saveBrandColours", { ...RED, primary });
  await save(" 0b 6b-6b;");
  await expect(save("red;}")).rejects.toThrow("primary: Enter a colour as six hex digits");
  expect((await brandSeenBy(partnerAdmin)).primary).toBe("#0B6B6B");
});

test("only an admin changes a brand", async () => {
  const { sales, customer } = await createTenant();
  for (const { api } of [sales, customer, await createStaff("auditor")]) {
    await expect(api.act("saveBrandColours", RED)).rejects.toMatchObject({
      code: "validation-failed",
    });
    expect((await uploadLogo(api, LOGO)).status).toBe(403);
  }
  expect((await uploadLogo(stranger, LOGO)).status).toBe(401);
});

test("anyone can fetch a logo until it is replaced, and a refused one changes nothing", async () => {
  const { brand, partnerAdmin } = await brandedTenant();
  const refusalOf = async (bytes: Buffer) =>
    (await (await uploadLogo(partnerAdmin.api, bytes)).json()).message;
  expect(await refusalOf(Buffer.from("<svg/>"))).toBe("A logo must be a PNG or JPEG image.");
  expect(await refusalOf(Buffer.alloc(MAX_LOGO_BYTES + 1))).toBe("An upload can be at most 1 MB.");

  const reply = await stranger.fetch(`${brand.logoUrl}`);
  expect(reply.headers.get("content-type")).toBe("image/png");
  expect(reply.headers.get("cache-control")).toContain("immutable");
  expect(Buffer.from(await reply.arrayBuffer())).toEqual(LOGO);

  await uploadLogo(partnerAdmin.api, png(40, 40));
  const gone = await stranger.fetch(`${brand.logoUrl}`);
  expect([gone.status, gone.headers.get("cache-control")]).toEqual([404, "no-store"]);
});

test("the firm's brand is everyone's default, and a replaced logo's bytes are removed", async () => {
  const [admin, plain, branded] = await Promise.all([
    createStaff("platform-admin"),
    createTenant(),
    brandedTenant(),
  ]);
  const files = { write: vi.fn(), read: vi.fn(), remove: vi.fn(() => Promise.resolve()) };
  const caller = { ...admin, userId: admin.id, reach: [] };
  // Rolled back, since every other test shares the firm.
  const trial = transact(idleService({ files }).runtime, { cause: "test", caller }, async (it) => {
    await handlers.actions.saveBrandColours.run(it, { ...RED, primary: "#123456" });
    const firstKey = await replaceLogo(it, LOGO);
    const logoKey = await replaceLogo(it, LOGO);
    const inherited = { name: "Gatehouse", primary: "#123456", logoKey };
    expect(await brandOf(it, plain.client.id)).toMatchObject(inherited);
    expect(await brandOf(it, null)).toMatchObject(inherited);
    expect(await brandOf(it, branded.client.id)).toMatchObject(branded.brand);

    const { rows: queued } = await query<{ key: string }>`
      select payload ->> 'key' as key from graphile_worker._private_jobs
      where payload ->> 'key' in (${firstKey}, ${logoKey})`.execute(it.tx);
    for (const payload of queued) await handlers.jobs[0]?.run(it, payload);
    expect(files.remove.mock.calls).toEqual([[firstKey]]);
    throw new Error("Rolled back");
  });
  await expect(trial).rejects.toThrow("Rolled back");
});

test("the signing page and both PDFs wear the brand, and evidence is never a logo", async () => {
  const tenant = await brandedTenant();
  const assessment = await assessmentAt("answered", { tenant });
  const evidenceId = await assessment.attach();
  for (const key of [evidenceId, "%00", "..%2F"]) {
    expect((await stranger.fetch(`/api/logos/${key}`)).status).toBe(404);
  }
  const page = await stranger.fetch(`/api/declarations/${await assessment.requestSignature()}`);
  expect((await page.json()).brand).toEqual(tenant.brand);

  await assessment.signAndSubmit();
  await assessment.claim();
  await assessment.markAndSend();
  await waitForJobs(assessment.id);
  const pdfs = await sql("select id from file where project_id = $1 and kind <> 'evidence'", [
    assessment.id,
  ]);
  expect(pdfs).toHaveLength(2);
  for (const { id } of pdfs) {
    const reply = await tenant.customer.api.fetch(`/api/files/${id}`);
    const pdf = Buffer.from(await reply.arrayBuffer()).toString("latin1");
    expect(pdf).toMatch(/\/Width 120\n\/Height 40/);
    const drawing = [...pdf.matchAll(/\nstream\n([^]*?)\nendstream/g)]
      .map(([, stream = ""]) => inflateSync(Buffer.from(stream, "latin1")).toString("latin1"))
      .join("");
    expect(drawing).toContain("1 0 0 scn");
  }
});
