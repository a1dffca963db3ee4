import { Anchor, Button } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import { joined } from "#domain/common";
import { TIER_LABELS } from "#domain/organisations";
import { Facts } from "#web/ui/Facts.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { DetailsDialog } from "./DetailsDialog.tsx";
import type { OrganisationFragment } from "./organisation.generated.ts";
import { useMayManage } from "./use-may-manage.ts";

export function DetailsPanel({
  organisation: it,
}: {
  organisation: OrganisationFragment;
}): ReactNode {
  const [isEditing, dialog] = useDisclosure();
  const mayEdit = useMayManage(it.id);
  const manager = it.account_manager;
  const contactName = joined(" ", it.account_contact_name, it.account_contact_family_name);
  const street = joined("\n", it.address_line_1, it.address_line_2);
  const edit = (
    <Button variant="default" size="xs" onClick={dialog.open}>
      Edit details
    </Button>
  );
  return (
    <Panel title="Details" aside={mayEdit && edit}>
      <Facts
        facts={[
          { label: "Name", value: it.name },
          { label: "Legal name", value: it.legal_name },
          { label: "Industry", value: it.industry },
          { label: "Employees", value: it.no_of_employee?.toLocaleString("en-GB") },
          { label: "Domain", value: it.domain },
          { label: "Pricing tier", value: it.tier && TIER_LABELS[it.tier] },
          {
            label: "Account manager",
            value: manager ? (
              <Anchor size="sm" href={`mailto:${manager.email}`}>
                {manager.full_name}
              </Anchor>
            ) : (
              "Nobody yet"
            ),
          },
          {
            label: "Address",
            value: joined("\n", street, it.city, it.county, it.postcode, it.country),
          },
          {
            label: "Account contact",
            value: joined("\n", contactName, it.account_contact_email, it.account_contact_phone),
          },
        ]}
      />
      {isEditing && <DetailsDialog organisation={it} onClose={dialog.close} />}
    </Panel>
  );
}
