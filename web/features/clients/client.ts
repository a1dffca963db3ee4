import { useOutletContext } from "react-router-dom";
import type { Role } from "#domain/tenancy";
import type { ClientFragment } from "./ClientLayout.generated.ts";
import type { ClientRowFragment } from "./ClientList.generated.ts";

/** The organisation whose pages are open. */
export function useClient(): ClientFragment {
  return useOutletContext<ClientFragment>();
}

export function kindOf({ partner_relation, direct, organisation_type }: ClientRowFragment): string {
  if (organisation_type === "CLIENT") {
    return partner_relation ? `Client of ${partner_relation.partner?.name}` : "Former client";
  }
  return direct ? "Our direct partner" : "Partner";
}

/** Of those who manage clients, only a resource manager has no part in selling. */
export function readsSubscriptions(role: Role): boolean {
  return role !== "platform-resource-manager";
}
