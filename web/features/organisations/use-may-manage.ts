import { MEMBER_MANAGERS, flagToManage } from "#domain/organisations";
import { useSession } from "#web/lib/session.ts";

/** Whether the server would let this user change an organisation in their reach. */
export function useMayManage(organisationId: string): boolean {
  const { role, orgId, flags } = useSession();
  const flag = flagToManage(role, organisationId === orgId);
  return MEMBER_MANAGERS.includes(role) && (!flag || flags.includes(flag));
}
