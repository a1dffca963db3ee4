import { QUESTION, ask, setAccountManager } from "../../support/requests.ts";
import { type Tenant, createStaff } from "../../support/tenants.ts";
import { peopleOf } from "../support/cast.ts";
import type { AreaSamples } from "./area.ts";

const asked = async ({ customer }: Tenant) => ({ requestId: await ask(customer) });

export default {
  async rows({ client, customer, sales }, auditor) {
    await setAccountManager(client.id, auditor);
    await Promise.all([ask(customer), ask(sales)]);
  },
  actions: {
    askAccountManager: () => QUESTION,
    replyToRequest: async (tenant) => ({ ...(await asked(tenant)), body: "Any news?" }),
    closeRequest: asked,
    async assignRequest(tenant) {
      await setAccountManager(tenant.client.id, peopleOf(tenant)["platform-resource-manager"]);
      return { ...(await asked(tenant)), ownerId: (await createStaff("auditor")).id };
    },
  },
  aimless: ["askAccountManager"],
} satisfies AreaSamples;
