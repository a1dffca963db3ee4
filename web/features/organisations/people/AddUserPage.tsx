import { SimpleGrid } from "@mantine/core";
import { useFormikContext } from "formik";
import { type ReactNode, useState } from "react";
import { type OrganisationType, PATHS, memberInputFor } from "#domain/organisations";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { FormPage } from "../forms/FormPage.tsx";
import { OrganisationField } from "../forms/OrganisationField.tsx";
import { AddMemberDocument } from "./add-member.generated.ts";
import { BLANK_MEMBER, NewMemberFields } from "./add-member.tsx";

function Fields(): ReactNode {
  const { setFieldValue } = useFormikContext();
  const [type, setType] = useState<OrganisationType>();
  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <OrganisationField
          name="organisationId"
          label="Organisation"
          types={["PLATFORM", "PARTNER", "CLIENT"]}
          onChoose={({ organisation_type: chosen }) => {
            if (chosen !== type) void setFieldValue("contactRole", "");
            setType(chosen);
          }}
        />
      </SimpleGrid>
      <NewMemberFields type={type} />
    </>
  );
}

export default function AddUserPage(): ReactNode {
  const addMember = useAction(AddMemberDocument);
  return (
    <FormPage
      title="Add user"
      back={{ to: PATHS.users, label: "Users" }}
      done="User added"
      schema={memberInputFor(useSession().role)}
      initialValues={BLANK_MEMBER}
      onSubmit={async (input) => {
        await addMember(input);
        return `${PATHS.users}?${new URLSearchParams({ search: input.contactEmail.trim() })}`;
      }}
    >
      <Fields />
    </FormPage>
  );
}
