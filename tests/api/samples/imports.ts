import type { Role } from "#domain/tenancy";
import { created, postImport, postPreview } from "../../support/documents.ts";
import { type Tenant, uniqueWord } from "../../support/tenants.ts";
import type { AreaSamples } from "./area.ts";

const roles: Role[] = ["partner-admin", "platform-admin"];

const list = () =>
  `Client,Contact,Email\nFirm ${uniqueWord()},Dana Price,${uniqueWord()}@example.test`;

const add = (tenant: Tenant) => created(postImport(tenant.partnerAdmin.api, tenant, list()));

export default {
  rows: add,
  actions: { inviteImportedContacts: async (tenant) => ({ importId: await add(tenant) }) },
  routes: {
    "POST /api/client-imports": {
      roles,
      prepare: async (tenant) => (api) => postImport(api, tenant, list()),
    },
    "POST /api/client-imports/preview": {
      roles,
      prepare: async (tenant) => (api) => postPreview(api, tenant, list()),
    },
  },
  publicRoutes: ["GET /api/client-imports/template.xlsx", "GET /api/client-imports/template.csv"],
} satisfies AreaSamples;
