import { expect, test } from "vitest";
import { plusDays } from "#domain/common";
import { today } from "../support/assessments.ts";
import { sql, sqlOne } from "../support/database.ts";
import { issuedElsewhere } from "../support/documents.ts";
import { waitForMail } from "../support/mailbox.ts";
import { type Tenant, createTenant } from "../support/tenants.ts";
import { admin, at, auditor, partnerAdmin, tenant } from "./support/cast.ts";

function add(to: Tenant, details = issuedElsewhere(), by = to.partnerAdmin) {
  return by.api.act("addExternalCertificate", { organisationId: to.client.id, ...details });
}

const currentOf = ({ customer }: Tenant) =>
  customer.api.rows("current_certificate", {}, "official_number expires_on");

test("the one that runs latest counts, through corrections and removal", async () => {
  const own = await createTenant();
  const [old, recent] = [issuedElsewhere(400), issuedElsewhere(20)];
  const { certificateId } = await add(own, recent);
  await add(own, old, admin);
  expect(await currentOf(own)).toMatchObject([{ official_number: recent.officialNumber }]);
  await waitForMail(own.customer.email, "certificate.external");

  const expiresOn = plusDays(recent.expiresOn, -1);
  await admin.api.act("correctExternalCertificate", { ...recent, certificateId, expiresOn });
  expect(await currentOf(own)).toMatchObject([{ expires_on: expiresOn }]);

  await own.partnerAdmin.api.act("removeExternalCertificate", { certificateId });
  expect(await currentOf(own)).toMatchObject([{ official_number: old.officialNumber }]);
  const trail = await sql(
    "select operation from audit_entry where entity_id = $1 order by position",
    [certificateId],
  );
  expect(trail.map(({ operation }) => operation)).toEqual(["insert", "update", "delete"]);
});

test.each([
  [{ issuedOn: plusDays(today(), 1) }, "The issue date cannot be in the future."],
  [{ issuedOn: "2006-01-01" }, "cannot be before 2014"],
  [{ expiresOn: "2020-01-01" }, "The expiry date must be after the issue date."],
  [{ expiresOn: plusDays(today(), 400) }, "A certificate lasts 12 months"],
  [{ issuedOn: "31/02/2026" }, "Enter a real date"],
  [{ level: "Gold" }, "Choose Cyber Essentials or Cyber Essentials Plus"],
  [{ scope: " " }, "scope: This field is required"],
])("refuses %j", async (change, message) => {
  await expect(add(tenant, { ...issuedElsewhere(), ...change })).rejects.toThrow(message);
});

test("a number is used once in an organisation, and says nothing of another tenant's", async () => {
  const details = issuedElsewhere();
  const shouted = { ...details, officialNumber: details.officialNumber.toUpperCase() };
  const results = await Promise.allSettled([add(tenant, details), add(tenant, shouted)]);
  expect(results.filter(({ status }) => status === "rejected")).toMatchObject([
    { reason: { message: expect.stringContaining("is already on another certificate") } },
  ]);
  await expect(add(await createTenant(), details)).resolves.toHaveProperty("certificateId");
});

test("another partner finds nothing, and other roles cannot keep certificates", async () => {
  const { certificateId } = await add(tenant);
  const { partnerAdmin: rival } = await createTenant();
  const notFound = { code: "not-found" };
  await expect(add(tenant, issuedElsewhere(), rival)).rejects.toMatchObject(notFound);
  const correction = { certificateId, ...issuedElsewhere() };
  await expect(rival.api.act("correctExternalCertificate", correction)).rejects.toMatchObject(
    notFound,
  );
  await expect(rival.api.act("removeExternalCertificate", { certificateId })).rejects.toMatchObject(
    notFound,
  );
  for (const user of [tenant.customer, tenant.sales, auditor]) {
    await expect(add(tenant, issuedElsewhere(), user)).rejects.toThrow("not found in type");
  }
});

test("one of our own cannot be changed or removed this way", async () => {
  const { id: projectId } = await at("certified");
  const { id } = await sqlOne<{ id: string }>("select id from certificate where project_id = $1", [
    projectId,
  ]);
  const message = "came from an assessment here";
  await expect(
    partnerAdmin.api.act("removeExternalCertificate", { certificateId: id }),
  ).rejects.toThrow(message);
  const correction = { certificateId: id, ...issuedElsewhere() };
  await expect(admin.api.act("correctExternalCertificate", correction)).rejects.toThrow(message);
});
