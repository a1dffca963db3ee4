import type { ReactNode } from "react";
import { useRead } from "#web/lib/use-live.ts";
import { type ChoiceProps, SearchSelect, useTypedSearch } from "#web/ui/SearchSelect.tsx";
import { OrganisationsByNameDocument, PeopleByNameDocument } from "./pickers.generated.ts";

/** Searches every organisation on the server, for a platform admin. */
export function OrganisationPicker(props: ChoiceProps): ReactNode {
  const search = useTypedSearch();
  const variables = { search: search.pattern, chosen: props.value ? [props.value] : [] };
  return (
    <SearchSelect
      {...props}
      search={search}
      result={useRead(OrganisationsByNameDocument, variables)}
    />
  );
}

export function PersonPicker(props: ChoiceProps): ReactNode {
  const search = useTypedSearch();
  const variables = { search: search.pattern, chosen: props.value ? [props.value] : [] };
  return (
    <SearchSelect
      {...props}
      search={search}
      result={useRead(PeopleByNameDocument, variables)}
      labelOf={({ name, email }) => `${name} (${email})`}
    />
  );
}
