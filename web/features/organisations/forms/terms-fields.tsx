import type { ReactNode } from "react";
import { TIER_LABELS } from "#domain/organisations";
import { useSession } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { SelectField } from "#web/ui/form/fields.tsx";
import { StaffDocument } from "./terms-fields.generated.ts";

const TIERS = Object.entries(TIER_LABELS).map(([value, label]) => ({ value, label }));

export function TierField(): ReactNode {
  return <SelectField name="tier" label="Pricing tier" options={TIERS} />;
}

export function SalesRepField(): ReactNode {
  return (
    <Loaded result={useRead(StaffDocument, { firmId: useSession().orgId })}>
      {({ user: staff }) => (
        <SelectField
          name="salesRep"
          label="Sales rep (account manager)"
          options={staff.map(({ id, full_name }) => ({ value: id, label: full_name }))}
        />
      )}
    </Loaded>
  );
}
