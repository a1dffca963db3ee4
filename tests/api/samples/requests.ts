import { QUESTION, ask } from "../../support/requests.ts";
import { type Tenant, createStaff } from "../../support/tenants.ts";
import type { AreaSamples } from "./area.ts";

const asked = async ({ customer }: Tenant) => ({ requestId: await ask(customer) });

export default {
  rows: ({ customer, sales }) => Promise.all([ask(customer), ask(sales)]),
  actions: {
    askAccountManager: () => QUESTION,
    replyToRequest: async (tenant) => ({ ...(await asked(tenant)), body: "Any news?" }),
    closeRequest: asked,
    assignRequest: async (tenant) => ({
      ...(await asked(tenant)),
      ownerId: (await createStaff("auditor")).id,
    }),
  },
  aimless: ["askAccountManager"],
} satisfies AreaSamples;
