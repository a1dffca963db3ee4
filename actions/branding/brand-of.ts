import { sql } from "kysely";
import type { Database } from "#actions/common";
import type { Brand } from "#domain/branding";
import { DEFAULT_THEME } from "#domain/common";

export interface StoredBrand extends Brand {
  logoKey: string | null;
}

/** The brand that an organisation's people see: its own, its partner's, the firm's or the default. */
export async function brandOf(
  { tx, firmName }: { tx: Database; firmName: string },
  organisationId: string,
): Promise<StoredBrand> {
  const brand = await tx
    .selectFrom("whitelabel_setting as setting")
    .innerJoin("organisation", "organisation.id", "setting.organisation_id")
    .select([
      sql<string>`case organisation_type when 'PLATFORM' then ${firmName} else name end`.as("name"),
      "logo_key as logoKey",
      "logo_url as logoUrl",
      "primary_colour as primary",
      "primary_btn_text as buttonText",
      "primary_accent_colour as accent",
      "primary_hover_colour as hover",
    ])
    .where(
      sql<boolean>`organisation_type = 'PLATFORM' or organisation.id = ${organisationId}
        or organisation.id in (
          select partner_organisation_id from organisation_relation
          where client_organisation_id = ${organisationId}
        )`,
    )
    .orderBy(sql`organisation_type = 'PLATFORM'`)
    .executeTakeFirst();
  return brand ?? { ...DEFAULT_THEME, name: firmName, logoKey: null, logoUrl: null };
}
