import { MEMBER_MANAGERS, flagToManage } from "#domain/organisations";
import { useSession } from "#web/lib/session.ts";

/** Gives a test of whether the server would let this user change an organisation in their reach. */
export function useMayManage(): (organisationId: string) => boolean {
  const { role, orgId, flags } = useSession();
  return (organisationId) => {
    const flag = flagToManage(role, organisationId === orgId);
    return MEMBER_MANAGERS.includes(role) && (!flag || flags.includes(flag));
  };
}
