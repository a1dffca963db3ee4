import { BRAND_EDITORS } from "#domain/branding";
import { type ActionPolicy, type AreaPolicy, withinTenant } from "./kit/index.ts";

const actions: Omit<ActionPolicy, "returns" | "roles">[] = [
  {
    name: "saveBrandColours",
    description: "Sets the colours of the caller's own organisation, each as #RRGGBB.",
    arguments: ["primary: String!", "buttonText: String!", "accent: String!", "hover: String!"],
  },
  {
    name: "removeLogo",
    description: "Removes the logo of the caller's own organisation, and keeps its colours.",
    arguments: [],
  },
  {
    name: "resetBrand",
    description: "Removes the logo and colours of the caller's own organisation.",
    arguments: [],
  },
];

export const branding: AreaPolicy = {
  tables: [
    {
      name: "whitelabel_setting",
      select: [
        withinTenant(BRAND_EDITORS).columns(
          "id organisation_id logo_url",
          "primary_colour primary_btn_text primary_accent_colour primary_hover_colour",
        ),
      ],
    },
  ],
  types: [{ name: "BrandChange", fields: ["organisationId: uuid!"] }],
  actions: actions.map((action) => ({ ...action, returns: "BrandChange!", roles: BRAND_EDITORS })),
};
