import { newClient, newContact, newPartner } from "../../support/organisations.ts";
import { type Tenant, createStaff, createTenant, uniqueWord } from "../../support/tenants.ts";
import type { AreaSamples } from "./area.ts";

const reason = "They asked";

const client = (tenant: Tenant) => ({ organisationId: tenant.client.id });

const invited = (tenant: Tenant) =>
  tenant.customer.api.act("addMember", { ...client(tenant), ...newContact("customer") });

const acting = ({ customer }: Tenant) => ({ loginName: customer.email, reason, minutes: "15" });

const salesRep = async () => (await createStaff("platform-resource-manager")).id;

export default {
  rows: (tenant) => tenant.partnerAdmin.api.act("startImpersonation", acting(tenant)),
  actions: {
    createEndClient: async () => newPartner(await salesRep()),
    createPartnerClient: newClient,
    updateOrganisation: (tenant) => ({
      ...client(tenant),
      organization: tenant.client.name,
      city: "Hull",
    }),
    setCommercialTerms: async (tenant) => ({ ...client(tenant), salesRep: await salesRep() }),
    setOrganisationState: (tenant) => ({ ...client(tenant), state: "ORG_STATE_INACTIVE" }),
    moveClient: async (tenant) => ({
      ...client(tenant),
      partner: (await createTenant()).partner.id,
      reason,
    }),
    addMember: (tenant) => ({ ...client(tenant), ...newContact("board-member") }),
    updateMember: async (tenant) => ({
      ...(await invited(tenant)),
      contactName: "Ada",
      contactFamilyName: uniqueWord(),
      contactRole: "board-member",
    }),
    removeMember: invited,
    setMemberActive: async (tenant) => ({ ...(await invited(tenant)), active: false }),
    resendInvitation: invited,
    startImpersonation: acting,
    endImpersonation: async (tenant) => {
      const { grantId } = await tenant.partnerAdmin.api.act("startImpersonation", acting(tenant));
      return { grantId };
    },
    saveLegalDetails: () => ({ legalName: "Gatehouse Security Ltd", address: "1 Castle Yard" }),
    saveVatDetails: () => ({ isRegistered: false }),
    saveBankDetails: () => ({
      accountName: "Gatehouse",
      sortCode: "000000",
      accountNumber: "00000000",
    }),
  },
  aimless: [
    "createEndClient",
    "createPartnerClient",
    "saveLegalDetails",
    "saveVatDetails",
    "saveBankDetails",
  ],
} satisfies AreaSamples;
