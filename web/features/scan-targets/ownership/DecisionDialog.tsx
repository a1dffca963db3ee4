import type { ReactNode } from "react";
import { decisionInput } from "#domain/scan-targets";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { TextAreaField } from "#web/ui/form/fields.tsx";
import { DecideTargetApprovalDocument } from "./DecisionDialog.generated.ts";
import { TargetChoices } from "./TargetChoices.tsx";

export interface Decision {
  projectId: number;
  targets: { id: string; value: string }[];
  isApproved: boolean;
}

export function DecisionDialog(props: Decision & { onClose: () => void }): ReactNode {
  const { projectId, targets, isApproved, onClose } = props;
  return (
    <FormDialog
      dangerous={!isApproved}
      title={isApproved ? "Approve scanning" : "Refuse scanning"}
      done={isApproved ? "Scanning approved" : "Scanning refused"}
      schema={decisionInput}
      initialValues={{ projectId, isApproved, targetIds: targets.map(({ id }) => id), reason: "" }}
      onSubmit={useAction(DecideTargetApprovalDocument)}
      onClose={onClose}
    >
      <TargetChoices targets={targets} />
      <TextAreaField
        name="reason"
        label="Reason"
        description="The client and its partner read this."
      />
    </FormDialog>
  );
}
