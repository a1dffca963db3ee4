import type { ReactNode } from "react";
import { PATHS, organisationPath, partnerClientInput } from "#domain/organisations";
import { renewSocket } from "#web/lib/socket.ts";
import { useAction } from "#web/lib/use-action.ts";
import { CreatePartnerClientDocument } from "./AddClientPage.generated.ts";
import { FormPage } from "./forms/FormPage.tsx";
import { BLANK_CONTACT, FirstUserFields } from "./forms/contact-fields.tsx";
import { AccountContactFields, BLANK_DETAILS, OrganisationFields } from "./forms/detail-fields.tsx";

/** The partner's form for a client of its own. */
export default function AddClientPage(): ReactNode {
  const create = useAction(CreatePartnerClientDocument);
  return (
    <FormPage
      title="Add client"
      back={{ to: PATHS.organisations, label: "Clients" }}
      done="Client added"
      schema={partnerClientInput}
      initialValues={{ ...BLANK_DETAILS, ...BLANK_CONTACT, contactRole: "customer" }}
      onSubmit={async (input) => {
        const { organisationId } = (await create(input)).createPartnerClient;
        renewSocket();
        return organisationPath(organisationId);
      }}
    >
      <OrganisationFields />
      <AccountContactFields isRequired />
      <FirstUserFields type="CLIENT" isRequired />
    </FormPage>
  );
}
