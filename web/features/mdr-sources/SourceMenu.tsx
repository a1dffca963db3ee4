import { Menu } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ManageMenu } from "#web/ui/ManageMenu.tsx";
import { ConfirmDialog } from "#web/ui/form/FormDialog.tsx";
import type { NewKey } from "./NewKeyNotice.tsx";
import { EditSourceDialog, RotateKeyDialog } from "./SourceDialogs.tsx";
import { RemoveMdrSourceDocument, SwitchMdrSourceDocument } from "./SourcesPanel.generated.ts";
import type { Source } from "./use-mdr.ts";

interface DialogProps {
  source: Source;
  onClose: () => void;
}

function SwitchDialog({ source, onClose }: DialogProps): ReactNode {
  const change = useAction(SwitchMdrSourceDocument);
  // Its words must not flip when the live row does, just before it closes.
  const [isEnabled] = useState(!source.is_enabled);
  const effect = isEnabled
    ? `Alerts from ${source.name} are taken again.`
    : `No alerts are taken from ${source.name} while it is off. Those on record stay.`;
  return (
    <ConfirmDialog
      title={isEnabled ? "Turn source on" : "Turn source off"}
      description={effect}
      done={isEnabled ? "Source turned on" : "Source turned off"}
      run={() => change({ sourceId: source.id, isEnabled })}
      onClose={onClose}
    />
  );
}

function RemoveDialog({ source, onClose }: DialogProps): ReactNode {
  const remove = useAction(RemoveMdrSourceDocument);
  return (
    <ConfirmDialog
      title="Remove source"
      description={`${source.name} and its credentials are deleted. A source with alerts on record can only be turned off.`}
      done="Source removed"
      dangerous
      run={() => remove({ sourceId: source.id })}
      onClose={onClose}
    />
  );
}

interface Props {
  source: Source;
  onKey: (key: NewKey) => void;
}

export function SourceMenu({ source, onKey }: Props): ReactNode {
  const { impersonatorName } = useSession();
  const [open, setOpen] = useState<"edit" | "rotate" | "switch" | "remove">();
  const dialog = { source, onClose: () => setOpen(undefined) };
  return (
    <>
      <ManageMenu name={source.name}>
        <Menu.Item onClick={() => setOpen("edit")}>Edit</Menu.Item>
        {source.kind !== "graph" && !impersonatorName && (
          <Menu.Item onClick={() => setOpen("rotate")}>Rotate key</Menu.Item>
        )}
        <Menu.Item onClick={() => setOpen("switch")}>
          {source.is_enabled ? "Turn off" : "Turn on"}
        </Menu.Item>
        <Menu.Item c="red.9" onClick={() => setOpen("remove")}>
          Remove
        </Menu.Item>
      </ManageMenu>
      {open === "edit" && <EditSourceDialog {...dialog} />}
      {open === "rotate" && <RotateKeyDialog {...dialog} onKey={onKey} />}
      {open === "switch" && <SwitchDialog {...dialog} />}
      {open === "remove" && <RemoveDialog {...dialog} />}
    </>
  );
}
