import { sqlOne } from "../../support/database.ts";
import { type Tenant, uniqueWord } from "../../support/tenants.ts";
import type { AreaSamples } from "./area.ts";

const tokenOf = ({ customer }: Tenant) =>
  sqlOne(
    `insert into private.api_token (user_id, name, token_hash, expires_at)
     values ($1, 'Sample', $2, now() + interval '1 day') returning id as "tokenId"`,
    [customer.id, uniqueWord()],
  );

export default {
  actions: {
    account: () => ({}),
    updateProfile: () => ({ name: "Ada", familyName: uniqueWord() }),
    apiTokens: () => ({}),
    createApiToken: () => ({ name: "Sample", days: 1 }),
    revokeApiToken: tokenOf,
    resetSecondFactor: ({ customer }) => ({ email: customer.email }),
    setSignInSettings: () => ({}),
  },
  aimless: ["account", "updateProfile", "apiTokens", "createApiToken", "setSignInSettings"],
  refusals: { createApiToken: "with an API token", resetSecondFactor: "with an API token" },
  inPersonRoutes: [
    "POST /api/account/change-password",
    "POST /api/account/offer-second-factor",
    "POST /api/account/add-second-factor",
    "POST /api/account/remove-second-factor",
  ],
  publicRoutes: [
    "GET /api/first-admin/:token",
    "POST /api/first-admin/:token",
    "GET /api/password-links/:token",
    "POST /api/password-links/:token",
    "POST /api/password-resets",
  ],
} satisfies AreaSamples;
