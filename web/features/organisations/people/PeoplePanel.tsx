import { Button } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { type OrganisationType, rolesIn } from "#domain/organisations";
import { useSession } from "#web/lib/session.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { useMayManage } from "../use-may-manage.ts";
import { MemberList } from "./MemberList.tsx";
import { AddMemberDialog } from "./add-member.tsx";

export function PeoplePanel(props: { organisationId: string; type: OrganisationType }): ReactNode {
  const [isAdding, dialog] = useDisclosure();
  const { impersonatorName } = useSession();
  const mayAdd = useMayManage(props.organisationId) && !impersonatorName;
  const add = (
    <Button leftSection={<UserPlus size={16} aria-hidden />} onClick={dialog.open}>
      New user
    </Button>
  );
  return (
    <Panel
      flush
      title="People"
      description="Who can sign in, and what they may do."
      aside={mayAdd && add}
    >
      <MemberList organisationId={props.organisationId} roles={rolesIn(props.type)} />
      {isAdding && <AddMemberDialog {...props} onClose={dialog.close} />}
    </Panel>
  );
}
