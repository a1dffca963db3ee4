import { useFormikContext } from "formik";
import type { ReactNode } from "react";
import { useLocation } from "react-router-dom";
import { ADMIN_ROLES, PATHS, endClientInput, organisationPath } from "#domain/organisations";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { CheckboxField } from "#web/ui/form/fields.tsx";
import { CreateEndClientDocument } from "./AddOrganisationPage.generated.ts";
import { FieldGroup } from "./forms/FieldGroup.tsx";
import { FormPage } from "./forms/FormPage.tsx";
import { OrganisationField } from "./forms/OrganisationField.tsx";
import { BLANK_CONTACT, FirstUserFields } from "./forms/contact-fields.tsx";
import { BLANK_DETAILS, OrganisationFields } from "./forms/detail-fields.tsx";
import { SalesRepField, TierField } from "./forms/terms-fields.tsx";

function CustomerFields(): ReactNode {
  const { values, setFieldValue } = useFormikContext<{ partnerIsDirect: boolean }>();
  return (
    <>
      <FieldGroup legend="Who looks after it">
        <OrganisationField
          name="partner"
          label="Partner"
          types={["PARTNER"]}
          onChoose={({ direct }) => void setFieldValue("partnerIsDirect", direct)}
        />
        <SalesRepField />
      </FieldGroup>
      <OrganisationFields required={["industry", "numberOfEmployees", "domain"]} />
      <FirstUserFields type="CLIENT" isRequired={values.partnerIsDirect} />
    </>
  );
}

function PartnerFields(): ReactNode {
  return (
    <>
      <FieldGroup legend="Terms">
        <TierField />
        <SalesRepField />
        <CheckboxField
          name="direct"
          label="This is our own direct partner"
          description="It holds the customers that the firm serves with no reseller."
        />
      </FieldGroup>
      <OrganisationFields required={["industry", "numberOfEmployees"]} />
      <FirstUserFields type="PARTNER" isRequired />
    </>
  );
}

/** The platform admin's form, for a partner or for a partner's client. */
export default function AddOrganisationPage(): ReactNode {
  const isPartner = useLocation().pathname.startsWith(PATHS.partners);
  const url = useUrlState();
  const create = useAction(CreateEndClientDocument);
  return (
    <FormPage
      key={String(isPartner)}
      title={isPartner ? "Add partner" : "Add client"}
      back={{
        to: isPartner ? PATHS.partners : PATHS.clients,
        label: isPartner ? "Partners" : "Clients",
      }}
      done={isPartner ? "Partner added" : "Client added"}
      schema={endClientInput}
      initialValues={{
        ...BLANK_DETAILS,
        ...BLANK_CONTACT,
        type: isPartner ? "partner" : "customer",
        contactRole: ADMIN_ROLES[isPartner ? "PARTNER" : "CLIENT"],
        partner: url.id("partner") ?? "",
        partnerIsDirect: false,
        direct: url.get("direct") === "yes",
        tier: "",
        salesRep: useSession().userId,
      }}
      onSubmit={async (input) =>
        organisationPath((await create(input)).createEndClient.organisationId)
      }
    >
      {isPartner ? <PartnerFields /> : <CustomerFields />}
    </FormPage>
  );
}
