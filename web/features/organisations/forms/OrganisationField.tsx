import { Select } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useField } from "formik";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { OrganisationType } from "#domain/organisations";
import { messageOf } from "#web/lib/errors.ts";
import { useSession } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { containing } from "#web/lib/use-url-state.ts";
import { useFieldId } from "#web/ui/form/Form.tsx";
import {
  type OrganisationChoiceFragment,
  OrganisationChoicesDocument,
} from "./OrganisationField.generated.ts";

interface Props {
  name: string;
  label: string;
  types: OrganisationType[];
  /** Also called for the form's initial value, once that has loaded. */
  onChoose?: (organisation: OrganisationChoiceFragment) => void;
}

/** Chooses an active organisation within reach, searching on the server. */
export function OrganisationField({ name, label, types, onChoose }: Props): ReactNode {
  const { group } = useSession();
  const [{ value }, { error }, { setValue }] = useField<string>(name);
  const [search, setSearch] = useState("");
  const [settled] = useDebouncedValue(search, 200);
  const variables = { search: containing(settled), types, chosen: value ? [value] : [] };
  const { data, error: failure } = useRead(OrganisationChoicesDocument, variables);
  const chosen = [...(data?.chosen ?? []), ...(data?.matches ?? [])].find(({ id }) => id === value);
  const announce = useEffectEvent(() => chosen && onChoose?.(chosen));
  useEffect(() => {
    announce();
  }, [chosen?.id]);

  // Two partners can each have a client of the same name.
  const labelOf = ({ name, partner_relation: relation }: OrganisationChoiceFragment): string =>
    group === "platform" && relation?.partner ? `${name} (${relation.partner.name})` : name;
  return (
    <Select
      id={useFieldId(name)}
      label={label}
      data-label={label}
      error={error ?? (failure && messageOf(failure))}
      searchable
      // The box stays empty and ready for a search, showing the present choice meanwhile.
      placeholder={chosen ? labelOf(chosen) : "Search by name"}
      styles={chosen && { input: { "--input-placeholder-color": "black" } }}
      value={null}
      searchValue={search}
      onSearchChange={setSearch}
      filter={({ options }) => options}
      nothingFoundMessage={data ? "Nothing has that name" : "Searching…"}
      data={data?.matches.map((each) => ({ value: each.id, label: labelOf(each) })) ?? []}
      onChange={(id) => id && void setValue(id)}
    />
  );
}
