import { buffer } from "node:stream/consumers";
import { sql } from "kysely";
import type { Context, Database, PdfBrand } from "#actions/common";
import type { Brand } from "#domain/branding";
import { DEFAULT_THEME } from "#domain/common";

export interface StoredBrand extends Brand {
  logoKey: string | null;
}

interface Source {
  tx: Database;
  firmName: string;
}

/**
 * The brand that an organisation's people see: its own, its partner's, the firm's or the default.
 * With no organisation, it is one of the last two.
 */
export async function brandOf(
  { tx, firmName }: Source,
  organisationId: string | null,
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

/** The same, for a public page to wear. */
export async function publicBrandOf(source: Source, organisationId: string | null): Promise<Brand> {
  const stored = await brandOf(source, organisationId);
  const { name, logoUrl, primary, buttonText, accent, hover } = stored;
  return { name, logoUrl, primary, buttonText, accent, hover };
}

export async function pdfBrandOf(context: Context, organisationId: string): Promise<PdfBrand> {
  const { name, primary, logoKey } = await brandOf(context, organisationId);
  return {
    colour: primary,
    logo: logoKey ? await buffer(await context.files.read(logoKey)) : undefined,
    partnerName: name === context.firmName ? undefined : name,
  };
}
