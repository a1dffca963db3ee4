import { SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import { type OrganisationType, memberInputFor, vouchesForPeople } from "#domain/organisations";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { TextField } from "#web/ui/form/fields.tsx";
import {
  AccessFields,
  BLANK_CONTACT,
  EmailField,
  NameFields,
  PhoneField,
  RoleField,
} from "../forms/contact-fields.tsx";
import { labelled } from "../forms/detail-fields.tsx";
import { AddMemberDocument } from "./add-member.generated.ts";

export const BLANK_MEMBER = { ...BLANK_CONTACT, organisationId: "", jobTitle: "" };

export function NewMemberFields({ type }: { type: OrganisationType | undefined }): ReactNode {
  const vouches = vouchesForPeople(useSession().role);
  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 2 }} verticalSpacing="sm">
        <NameFields />
        <EmailField />
        <PhoneField isRequired={vouches} />
        <TextField name="jobTitle" label={labelled("Job title", vouches)} autoComplete="off" />
        <RoleField type={type} />
      </SimpleGrid>
      <AccessFields />
    </>
  );
}

interface Props {
  organisationId: string;
  type: OrganisationType;
  onClose: () => void;
}

export function AddMemberDialog({ organisationId, type, onClose }: Props): ReactNode {
  return (
    <FormDialog
      wide
      title="Add user"
      description="Someone who already has an account gains the role."
      done="User added"
      schema={memberInputFor(useSession().role)}
      initialValues={{ ...BLANK_MEMBER, organisationId }}
      onSubmit={useAction(AddMemberDocument)}
      onClose={onClose}
    >
      <NewMemberFields type={type} />
    </FormDialog>
  );
}
