import type { ReactNode } from "react";
import { approvalProblem, requestApprovalInput } from "#domain/scan-targets";
import { useScanningProject } from "#web/features/findings/index.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { TextAreaField } from "#web/ui/form/fields.tsx";
import type { ListedTarget, TargetDialogProps } from "../use-targets.ts";
import { RequestTargetApprovalDocument } from "./ApprovalRequest.generated.ts";
import { TargetChoices } from "./TargetChoices.tsx";

export function ApprovalRequest(props: TargetDialogProps & { all: ListedTarget[] }): ReactNode {
  const { target, all, onClose } = props;
  const projectId = useScanningProject().project.id;
  const request = useAction(RequestTargetApprovalDocument);
  if (target.ownership === "requested") {
    return (
      <Notice colour="blue" title="Awaiting approval">
        You will be told when a platform admin has decided.
      </Notice>
    );
  }
  const others = all.filter((each) => each.id !== target.id && !approvalProblem("request", each));
  return (
    <Form
      schema={requestApprovalInput}
      initialValues={{ projectId, targetIds: [target.id], note: "" }}
      onSubmit={async (input) => {
        await request(input);
        toastSuccess("Approval requested");
        onClose();
      }}
    >
      {target.ownership === "refused" && (
        <Notice colour="red" title="Approval was refused">
          <UserText>{target.decision_reason}</UserText>
        </Notice>
      )}
      {others.length > 0 && <TargetChoices targets={[target, ...others]} />}
      <TextAreaField
        name="note"
        label="How can a platform admin tell that it is yours?"
        description="For example, name the provider and the contract, or the registry's record."
      />
      <SubmitButton>Ask for approval</SubmitButton>
    </Form>
  );
}
