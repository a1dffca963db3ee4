import { issuedElsewhere } from "../../support/documents.ts";
import type { Tenant } from "../../support/tenants.ts";
import type { AreaSamples } from "./area.ts";

const details = ({ client }: Tenant) => ({ organisationId: client.id, ...issuedElsewhere() });

const add = (tenant: Tenant) =>
  tenant.partnerAdmin.api.act("addExternalCertificate", details(tenant));

export default {
  rows: add,
  actions: {
    addExternalCertificate: details,
    correctExternalCertificate: async (tenant) => ({
      ...(await add(tenant)),
      ...issuedElsewhere(),
    }),
    removeExternalCertificate: async (tenant) => ({ ...(await add(tenant)) }),
  },
} satisfies AreaSamples;
