import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { assignRequestInput } from "#domain/requests";
import { roleLabel } from "#domain/tenancy";
import { useAction } from "#web/lib/use-action.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { SelectField } from "#web/ui/form/fields.tsx";
import { StaffChoicesDocument } from "./ReassignDialog.generated.ts";
import { AssignRequestDocument } from "./TakeButton.generated.ts";

interface Props {
  request: { id: string; owner_id: string | null };
  onClose: () => void;
}

export function ReassignDialog({ request, onClose }: Props): ReactNode {
  const assign = useAction(AssignRequestDocument);
  const navigate = useNavigate();
  const staff = useRead(StaffChoicesDocument, {});
  return (
    <FormDialog
      title="Reassign request"
      done="Request reassigned"
      schema={assignRequestInput}
      initialValues={{ requestId: request.id, ownerId: "" }}
      onClose={onClose}
      // Back to the queue, since the request may no longer be theirs to read.
      onSubmit={(input) => assign(input).then(() => navigate("/requests"))}
    >
      <Loaded result={staff}>
        {({ staff_member: members }) => (
          <SelectField
            name="ownerId"
            label="New owner"
            options={members.flatMap(({ id, full_name, role }) =>
              id && role && id !== request.owner_id
                ? { value: id, label: `${full_name}, ${roleLabel(role)}` }
                : [],
            )}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}
