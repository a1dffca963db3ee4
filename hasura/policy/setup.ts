import { type ActionPolicy, type AreaPolicy, everyRow, maybeOne } from "./kit/index.ts";

const admins = everyRow(["platform-admin"]);

const actions: Omit<ActionPolicy, "returns" | "roles">[] = [
  {
    name: "saveLegalDetails",
    description: "Sets the firm's registered name, number and address.",
    arguments: ["legalName: String!", "companyNumber: String", "address: String!"],
  },
  {
    name: "saveVatDetails",
    description: "Says whether the firm is registered for VAT, and under which number.",
    arguments: ["isRegistered: Boolean!", "vatNumber: String"],
  },
  {
    name: "saveBankDetails",
    description: "Sets the account that the firm is paid into.",
    arguments: ["accountName: String!", "sortCode: String!", "accountNumber: String!"],
  },
];

export const setup: AreaPolicy = {
  tables: [
    {
      name: "firm_detail",
      shared: true,
      select: [
        admins.columns(
          "id legal_name company_number registered_address is_vat_registered vat_number",
          "bank_account_name bank_sort_code bank_account_number",
        ),
      ],
    },
    {
      name: "setup_progress",
      shared: true,
      select: [
        admins.columns(
          "id has_legal_details has_vat_details has_bank_details has_test_mail has_staff",
          "has_direct_partner has_client has_project",
        ),
      ],
    },
  ],
  types: [
    {
      name: "FirmChange",
      fields: ["firmDetailId: uuid!"],
      relationships: { firm: maybeOne("firm_detail", { firmDetailId: "id" }) },
    },
  ],
  actions: actions.map((action) => ({
    ...action,
    returns: "FirmChange!",
    roles: ["platform-admin"],
  })),
};
