import { Button, Menu } from "@mantine/core";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { OrganisationState } from "#domain/organisations";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmDialog } from "#web/ui/form/FormDialog.tsx";
import { SetOrganisationStateDocument } from "./OrganisationMenu.generated.ts";
import { MoveDialog, TermsDialog } from "./firm-dialogs.tsx";
import type { OrganisationFragment } from "./organisation.generated.ts";
import { useMayManage } from "./use-may-manage.ts";

const STATE_CHANGES = [
  {
    state: "ORG_STATE_ACTIVE",
    title: "Make active",
    description: "Its users can sign in again.",
    done: "It is active again",
  },
  {
    state: "ORG_STATE_INACTIVE",
    title: "Make inactive",
    description: "Its users are locked out and get no mail. You can undo this at any time.",
    done: "It is now inactive",
  },
  {
    state: "ORG_STATE_REMOVED",
    title: "Remove organisation",
    description: "Its users are locked out and it leaves your lists. Its history is kept.",
    done: "Organisation removed",
  },
] satisfies { state: OrganisationState; title: string; description: string; done: string }[];

export function OrganisationMenu({
  organisation,
}: {
  organisation: OrganisationFragment;
}): ReactNode {
  const { role, orgId } = useSession();
  const [open, setOpen] = useState<OrganisationState | "terms" | "move">();
  const setState = useAction(SetOrganisationStateDocument);
  const mayManage = useMayManage(organisation.id);
  const isFirm = role === "platform-admin";
  if (!mayManage || organisation.id === orgId) return null;
  if (organisation.state_set_by_firm && !isFirm) return null;

  const close = (): void => setOpen(undefined);
  const change = STATE_CHANGES.find(({ state }) => state === open);
  return (
    <>
      <Menu>
        <Menu.Target>
          <Button variant="default" rightSection={<ChevronDown size={16} aria-hidden />}>
            Manage
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {isFirm && <Menu.Item onClick={() => setOpen("terms")}>Change account terms</Menu.Item>}
          {isFirm && organisation.organisation_type === "CLIENT" && (
            <Menu.Item onClick={() => setOpen("move")}>Move to another partner</Menu.Item>
          )}
          {STATE_CHANGES.filter(({ state }) => state !== organisation.state).map((each) => (
            <Menu.Item key={each.state} onClick={() => setOpen(each.state)}>
              {each.title}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {open === "terms" && <TermsDialog organisation={organisation} onClose={close} />}
      {open === "move" && <MoveDialog organisation={organisation} onClose={close} />}
      {change && (
        <ConfirmDialog
          title={change.title}
          description={`${organisation.name}: ${change.description}`}
          done={change.done}
          dangerous={change.state !== "ORG_STATE_ACTIVE"}
          run={() => setState({ organisationId: organisation.id, state: change.state })}
          onClose={close}
        />
      )}
    </>
  );
}
