import type { Context, Row } from "#actions/common";
import { type SecretOwner, destroySecret, readSecret, storeSecret } from "#actions/secrets";
import type { Login } from "#domain/scan-targets";
import { updateTargets } from "./records.ts";

type Holder = Pick<Row<"scan_target">, "id" | "organisation_id">;

function ownerOf({ id, organisation_id }: Holder): SecretOwner {
  return { organisationId: organisation_id, table: "scan_target", rowId: id };
}

/** Replaces a target's login or, given none, destroys it. */
export async function saveLogin(context: Context, target: Holder, login?: Login): Promise<void> {
  if (login) await storeSecret(context, ownerOf(target), JSON.stringify(login));
  else await destroySecret(context, ownerOf(target));
  await updateTargets(context, [target], {
    auth_type: login?.type ?? "none",
    login_url: login?.type === "form" ? login.loginUrl : null,
  });
}

export async function readLogin(context: Context, target: Holder): Promise<Login | undefined> {
  const text = await readSecret(context, ownerOf(target));
  return text === undefined ? undefined : (JSON.parse(text) as Login);
}
