import { Group, TextInput } from "@mantine/core";
import { type ReactNode, type SyntheticEvent, useState } from "react";
import { withoutSent } from "#domain/pen-workspace";
import { messageOf } from "#web/lib/errors.ts";
import { BusyButton } from "#web/ui/BusyButton.tsx";
import { useEditor } from "../records/editor.ts";
import type { PenRecord } from "../records/stored.ts";

/** Enter adds one, and leaves the box ready for the next. */
export function NewSubtask({ objective }: { objective: PenRecord }): ReactNode {
  const { save } = useEditor();
  const [title, setTitle] = useState("");
  const [isSaving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();

  function add(event: SyntheticEvent): void {
    event.preventDefault();
    if (isSaving) return;
    setSaving(true);
    setFailure(undefined);
    save({ kind: "subtask", parentId: objective.id }, { title })
      .then(() => setTitle((now) => withoutSent(now, title)))
      .catch((error: unknown) => setFailure(messageOf(error)))
      .finally(() => setSaving(false));
  }

  return (
    <form onSubmit={add}>
      <Group gap="xs" align="flex-start" wrap="nowrap" mt={4}>
        <TextInput
          size="xs"
          flex={1}
          aria-label={`New subtask of ${objective.title}`}
          placeholder="New subtask"
          autoComplete="off"
          value={title}
          error={failure}
          errorProps={{ role: "alert" }}
          onChange={({ currentTarget }) => setTitle(currentTarget.value)}
        />
        <BusyButton type="submit" size="xs" variant="default" loading={isSaving}>
          Add subtask
        </BusyButton>
      </Group>
    </form>
  );
}
