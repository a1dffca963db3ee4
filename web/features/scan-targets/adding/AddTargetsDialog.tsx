import { Button, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { countOf } from "#domain/common";
import { TARGET_LIMITS, pasteInput } from "#domain/scan-targets";
import { useScanningProject } from "#web/features/findings/index.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { TextAreaField } from "#web/ui/form/fields.tsx";
import { AddScanTargetsDocument } from "./AddTargetsDialog.generated.ts";
import { PastePreview } from "./PastePreview.tsx";

const { addressesInRange, targetsInProject } = TARGET_LIMITS;
const HOW = `Type one, or paste a list or a spreadsheet's column. A project can have up to ${targetsInProject} targets.`;
const FIELDS = {
  external: {
    label: "Addresses, ranges and domains",
    description: `Such as 192.0.2.10, 192.0.2.0/28, 192.0.2.1-9 or example.com. A range can hold ${addressesInRange} addresses. ${HOW}`,
  },
  web: {
    label: "Web addresses",
    description: `Such as https://www.example.com/shop. You can add a login afterwards. ${HOW}`,
  },
};

export function AddTargetsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { project, kind } = useScanningProject();
  const add = useAction(AddScanTargetsDocument);
  const [leftOver, setLeftOver] = useState({ round: 0, text: "" });
  const submit = async (input: { projectId: number; text: string }): Promise<void> => {
    const { entries } = (await add(input)).addScanTargets;
    const added = entries.filter(({ verdict }) => verdict === "new");
    const refused = entries.filter(({ verdict }) => verdict === "problem");
    toastSuccess(`${countOf(added.length, "target")} added`);
    if (refused.length === 0) onClose();
    else
      setLeftOver({ round: leftOver.round + 1, text: refused.map(({ text }) => text).join("\n") });
  };
  return (
    <Dialog title="Add targets" size="lg" closeOnClickOutside={false} onClose={onClose}>
      <Form
        key={leftOver.round}
        schema={pasteInput}
        initialValues={{ projectId: project.id, text: leftOver.text }}
        onSubmit={submit}
      >
        {leftOver.text && (
          <Notice role="alert" colour="orange" title="These were not added">
            The others are now targets. Correct what is left, or close this.
          </Notice>
        )}
        <TextAreaField name="text" maxRows={8} {...FIELDS[kind === "web" ? "web" : "external"]} />
        <PastePreview />
        <Group justify="flex-end" gap="xs" mt="xs">
          <Button variant="default" onClick={onClose}>
            {leftOver.text ? "Done" : "Cancel"}
          </Button>
          <SubmitButton>Add targets</SubmitButton>
        </Group>
      </Form>
    </Dialog>
  );
}
