import { Select } from "@mantine/core";
import { Building2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router-dom";
import { useChosenOrganisationId, useSession } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { containing } from "#web/lib/use-url-state.ts";
import { ClientChoicesDocument } from "./ClientPicker.generated.ts";

/** Lets a partner choose whose services the page shows. The choice is kept as ?org=. */
export default function ClientPicker(): ReactNode {
  const { orgId } = useSession();
  const chosenId = useChosenOrganisationId();
  const [, setParameters] = useSearchParams();
  const [search, setSearch] = useState("");
  const { data } = useRead(ClientChoicesDocument, { search: containing(search), chosenId });
  const labelOf = ({ id, name }: { id: string; name: string }): string =>
    id === orgId ? `${name} (your own)` : name;

  return (
    <Select
      aria-label="Client"
      maw={320}
      searchable
      leftSection={<Building2 size={16} aria-hidden />}
      // The box stays empty and ready for a search, showing the present choice meanwhile.
      placeholder={data?.chosen ? labelOf(data.chosen) : "Choose a client"}
      styles={{ input: { "--input-placeholder-color": "black", fontWeight: 600 } }}
      value={null}
      searchValue={search}
      onSearchChange={setSearch}
      filter={({ options }) => options}
      nothingFoundMessage="No client has that name"
      data={data?.matches.map((each) => ({ value: each.id, label: labelOf(each) })) ?? []}
      onChange={(org) => org && setParameters({ org })}
    />
  );
}
