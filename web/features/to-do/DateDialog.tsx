import type { ReactNode } from "react";
import { clip } from "#domain/common";
import { type ToDoItem, rescheduleToDoInput } from "#domain/to-do";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { DateField } from "#web/ui/form/fields.tsx";
import { RescheduleToDoDocument } from "./plan.generated.ts";

interface Props {
  item: ToDoItem;
  onChanged: () => void;
  onClose: () => void;
}

function hintFor({ kind, owner_name: owner }: ToDoItem): string {
  if (kind === "training") return `This changes the enrolment of ${owner}.`;
  if (kind === "roadmap") return "This changes the roadmap too. Leave it blank for no date.";
  return "A target of your own. Leave it blank for no date.";
}

export function DateDialog({ item, onChanged, onClose }: Props): ReactNode {
  const reschedule = useAction(RescheduleToDoDocument);
  const { id: itemId, organisation_id: organisationId } = item;
  return (
    <FormDialog
      title="Set due date"
      description={clip(item.title, 200)}
      done="Due date set"
      schema={rescheduleToDoInput}
      initialValues={{ organisationId, itemId, dueOn: item.due_on ?? "" }}
      onSubmit={(values) => reschedule(values).then(onChanged)}
      onClose={onClose}
    >
      <DateField name="dueOn" label="Due date" description={hintFor(item)} />
    </FormDialog>
  );
}
