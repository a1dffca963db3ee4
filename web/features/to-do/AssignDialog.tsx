import type { ReactNode } from "react";
import { object, string } from "yup";
import { clip, countOf } from "#domain/common";
import { type ToDoItem, UNASSIGNED, ownerRoles } from "#domain/to-do";
import { useAction } from "#web/lib/use-action.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { SelectField } from "#web/ui/form/fields.tsx";
import { AssignToDoDocument, ToDoOwnersDocument } from "./plan.generated.ts";

interface Props {
  organisationId: string;
  items: ToDoItem[];
  onChanged: () => void;
  onClose: () => void;
}

// "Nobody" must be chosen, so that an untouched form takes no owner away.
const ownerForm = object({ owner: string().required("Choose an owner") });

function OwnerField({ organisationId, items }: Pick<Props, "organisationId" | "items">): ReactNode {
  const result = useRead(ToDoOwnersDocument, { organisationId });
  const canDoAll = ({ roles }: { roles: string[] }): boolean =>
    items.every(({ kind }) => ownerRoles(kind).some((role) => roles.includes(role)));
  const nobody = items.some((item) => item.owner_name)
    ? [{ value: UNASSIGNED, label: "Nobody" }]
    : [];
  return (
    <Loaded result={result}>
      {({ toDoOwners: { people } }) => {
        const able = people.filter(canDoAll).map(({ userId, name, organisationName }) => ({
          value: userId,
          label: `${name} (${organisationName})`,
        }));
        return (
          <SelectField
            name="owner"
            label="Owner"
            description="Only people who can do the work are listed. They are told."
            options={[...able, ...nobody]}
          />
        );
      }}
    </Loaded>
  );
}

export function AssignDialog({ organisationId, items, onChanged, onClose }: Props): ReactNode {
  const assign = useAction(AssignToDoDocument);
  const only = items.length === 1 ? items[0] : undefined;
  const submit = async ({ owner }: { owner: string }): Promise<void> => {
    const ownerId = owner === UNASSIGNED ? null : owner;
    await assign({ organisationId, itemIds: items.map(({ id }) => id), ownerId });
    onChanged();
  };
  return (
    <FormDialog
      title={only ? "Set owner" : `Set owner of ${countOf(items.length, "item")}`}
      description={only && clip(only.title, 200)}
      done="Owner set"
      schema={ownerForm}
      initialValues={{ owner: only?.owner_id ?? "" }}
      onSubmit={submit}
      onClose={onClose}
    >
      <OwnerField organisationId={organisationId} items={items} />
    </FormDialog>
  );
}
