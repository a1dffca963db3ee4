import { Building2 } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { useChosenOrganisationId, useSession } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { SearchSelect, useTypedSearch } from "#web/ui/SearchSelect.tsx";
import { ClientChoicesDocument } from "./ClientPicker.generated.ts";

/** Lets a partner choose whose services the page shows. The choice is kept as ?org=. */
export default function ClientPicker(): ReactNode {
  const { orgId } = useSession();
  const chosenId = useChosenOrganisationId();
  const [, setParameters] = useSearchParams();
  const search = useTypedSearch();
  return (
    <SearchSelect
      aria-label="Client"
      maw={320}
      leftSection={<Building2 size={16} aria-hidden />}
      search={search}
      result={useRead(ClientChoicesDocument, { search: search.pattern, chosenId })}
      labelOf={({ id, name }) => (id === orgId ? `${name} (your own)` : name)}
      value={chosenId}
      onChange={(org) => setParameters({ org })}
    />
  );
}
