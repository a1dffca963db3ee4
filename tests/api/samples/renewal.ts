import { PROJECT_WORKERS, RESULT_READERS } from "#domain/tenancy";
import { type Assessment, assessmentAt } from "../../support/assessments.ts";
import { sql } from "../../support/database.ts";
import { addCertificate } from "../../support/expiries.ts";
import { asSeen } from "../../support/renewal.ts";
import { subscribe } from "../../support/subscriptions.ts";
import type { Tenant } from "../../support/tenants.ts";
import { auditor } from "../support/cast.ts";
import type { AreaSamples } from "./area.ts";

/** A certificate is put straight on the earlier project, since marking one is slow. */
async function renewable(tenant: Tenant): Promise<Assessment> {
  const last = await assessmentAt("started", { tenant, auditor });
  await sql(
    `insert into certificate (project_id, organisation_id, level, scope, issued_on, expires_on,
       reference, public_token, legal_name, requirements_version, assessor_name)
     values ($1, $2, 'Cyber Essentials', 'All', current_date - 340, current_date + 25,
       gen_random_uuid(), gen_random_uuid(), 'Sample Ltd', '3.3', 'An assessor')`,
    [last.id, tenant.client.id],
  );
  return assessmentAt("started", { tenant, auditor });
}

export default {
  reads: [[RESULT_READERS, "ce_renewal ce_renewal_answer ce_section_confirmation"]],
  writes: [[PROJECT_WORKERS, "openRenewal carryOverAnswers confirmSection"]],
  // The tenant's second submission was compared with its certified one, which fills the other two.
  rows: ({ client, customer }) =>
    sql(
      `insert into ce_section_confirmation (project_id, organisation_id, category_slug, revisions,
         confirmed_by_id, confirmed_by_name, confirmed_at)
       select project_id, organisation_id, 'scope', '{}', $2, $3, now()
       from ce_renewal where organisation_id = $1`,
      [client.id, customer.id, customer.name],
    ),
  actions: {
    async openRenewal({ client }) {
      await addCertificate(client.id, 40);
      await subscribe(client.id);
      return { organisationId: client.id };
    },
    carryOverAnswers: async (tenant) => ({ projectId: (await renewable(tenant)).id }),
    async confirmSection(tenant) {
      const renewal = await renewable(tenant);
      await renewal.fillIn();
      await renewal.act(tenant.customer, "carryOverAnswers");
      return { projectId: renewal.id, ...(await asSeen(renewal, "malware")) };
    },
  },
} satisfies AreaSamples;
