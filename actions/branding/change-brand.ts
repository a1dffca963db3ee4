import { randomUUID } from "node:crypto";
import { object } from "yup";
import { type CallerContext, type Job, type Row, defineAction, enqueue } from "#actions/common";
import { lockOrganisation } from "#actions/tenancy";
import { type BrandColours, brandColoursInput } from "#domain/branding";
import type { BrandChange } from "../generated/actions.ts";
import { brandOf } from "./brand-of.ts";
import { checkLogo } from "./check-logo.ts";

type Logo = Pick<Row<"whitelabel_setting">, "logo_key" | "logo_type">;

const NO_LOGO: Logo = { logo_key: null, logo_type: null };

export const removeLogoBytes: Job<{ key: string }> = {
  name: "remove-logo",
  run: ({ files }, { key }) => files.remove(key),
};

/** Saves the caller's own brand. A first logo takes the colours that were being inherited. */
async function save(
  context: CallerContext,
  colours: BrandColours | undefined,
  logo?: Logo,
): Promise<BrandChange> {
  const { organisationId } = context.caller;
  const { primary, buttonText, accent, hover } =
    colours ?? (await brandOf(context, organisationId));
  const columns = {
    ...logo,
    primary_colour: primary,
    primary_btn_text: buttonText,
    primary_accent_colour: accent,
    primary_hover_colour: hover,
  };
  await context.tx
    .insertInto("whitelabel_setting")
    .values({ ...columns, organisation_id: organisationId })
    .onConflict((conflict) => conflict.column("organisation_id").doUpdateSet(columns))
    .execute();
  return { organisationId };
}

/** Removes any present logo's bytes once this commits, and says whether there was one. */
async function retireLogo(context: CallerContext): Promise<boolean> {
  // Or two uploads at once would each miss the other's bytes.
  const { id } = await lockOrganisation(context, context.caller.organisationId);
  const setting = await context.tx
    .selectFrom("whitelabel_setting")
    .select("logo_key")
    .where("organisation_id", "=", id)
    .executeTakeFirst();
  if (setting?.logo_key) await enqueue(context, removeLogoBytes, { key: setting.logo_key });
  return Boolean(setting?.logo_key);
}

export async function replaceLogo(context: CallerContext, bytes: Buffer): Promise<string> {
  const type = await checkLogo(bytes);
  const key = randomUUID();
  await retireLogo(context);
  await save(context, undefined, { logo_key: key, logo_type: type });
  context.onRollback(() => context.files.remove(key));
  await context.files.write(key, bytes);
  return key;
}

export const saveBrandColours = defineAction(brandColoursInput, async (context, colours) => {
  await lockOrganisation(context, context.caller.organisationId);
  return save(context, colours);
});

export const removeLogo = defineAction(object(), async (context) => {
  if (await retireLogo(context)) await save(context, undefined, NO_LOGO);
  return { organisationId: context.caller.organisationId };
});

export const resetBrand = defineAction(object(), async (context) => {
  const { organisationId } = context.caller;
  await retireLogo(context);
  await context.tx
    .deleteFrom("whitelabel_setting")
    .where("organisation_id", "=", organisationId)
    .execute();
  return { organisationId };
});
