import { type Service, offerFirstAdmin } from "#actions";
import { FIRST_ADMIN_LINK_HOURS } from "#domain/accounts";

/** The lines that tell an operator how to get in. There are none once the firm has an admin. */
export async function firstAdminNotice({ runtime }: Service): Promise<string[]> {
  const link = await offerFirstAdmin(runtime);
  if (!link) return [];
  const validity = `It works once, for ${FIRST_ADMIN_LINK_HOURS} hours.`;
  return ["", `Open this link to create the first admin. ${validity}`, `  ${link}`];
}
