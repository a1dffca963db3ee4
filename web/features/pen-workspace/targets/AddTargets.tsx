import { Button, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { countOf, formatCount, joined } from "#domain/common";
import { type PenScope, TEST_TYPE_LABELS } from "#domain/pen-test";
import { pasteForm, scopeEntries, unlisted } from "#domain/pen-workspace";
import { usePenTest } from "#web/features/pen-test/index.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { SelectField, TextAreaField } from "#web/ui/form/fields.tsx";
import { useEditor } from "../records/editor.ts";
import type { PenRecord } from "../records/stored.ts";
import { AddPenTargetsDocument } from "../records/writes.generated.ts";

interface Props {
  scope: PenScope | null;
  targets: PenRecord[];
}

/** The two ways to add many targets at once. */
export function AddTargets({ scope, targets }: Props): ReactNode {
  const { project, types } = usePenTest();
  const { canWrite, refresh } = useEditor();
  const addTargets = useAction(AddPenTargetsDocument);
  const [isPasting, setPasting] = useState(false);
  if (!canWrite) return null;

  async function add(pasted?: { testType: string; list: string }): Promise<void> {
    const { added, skipped } = (await addTargets({ projectId: project.id, ...pasted }))
      .addPenTargets;
    refresh();
    const repeats = pasted && skipped > 0 && `${countOf(skipped, "was", "were")} listed already.`;
    toastSuccess(joined(" ", `Added ${countOf(added, "target")}.`, repeats));
  }

  const close = (): void => setPasting(false);
  const missing = scope ? unlisted(scopeEntries(scope), targets).length : 0;
  const options = types.map(({ test_type }) => ({
    value: test_type,
    label: TEST_TYPE_LABELS[test_type],
  }));
  return (
    <>
      {missing > 0 && <TaskButton run={add}>Add {formatCount(missing)} from the scope</TaskButton>}
      <Button variant="default" onClick={() => setPasting(true)}>
        Paste a list
      </Button>
      {isPasting && (
        <Dialog title="Add targets" closeOnClickOutside={false} onClose={close}>
          <Form
            schema={pasteForm}
            initialValues={{ testType: options[0]?.value ?? "", list: "" }}
            onSubmit={(pasted) => add(pasted).then(close)}
          >
            <TextAreaField
              name="list"
              label="Targets"
              description="One on each line. Other words beside an address or a host name become its note."
              maxRows={14}
              data-autofocus
            />
            <SelectField name="testType" label="Test type" options={options} />
            <Group justify="flex-end" gap="xs" mt="xs">
              <Button variant="default" onClick={close}>
                Cancel
              </Button>
              <SubmitButton>Add targets</SubmitButton>
            </Group>
          </Form>
        </Dialog>
      )}
    </>
  );
}
