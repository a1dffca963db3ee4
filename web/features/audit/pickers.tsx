import { Select } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import type { TypedDocumentNode } from "urql";
import { messageOf } from "#web/lib/errors.ts";
import { useRead } from "#web/lib/use-live.ts";
import { containing } from "#web/lib/use-url-state.ts";
import {
  OrganisationsByNameDocument,
  PeopleByNameDocument,
  type PeopleByNameQueryVariables,
} from "./pickers.generated.ts";

interface Choice {
  id: string;
  name: string;
  email?: string;
}

interface Props {
  label: string;
  /** With a value, the list also offers this as the way back to none. */
  placeholder: string;
  value?: string;
  onChange: (id: string) => void;
}

type Search = TypedDocumentNode<Record<"matches" | "chosen", Choice[]>, PeopleByNameQueryVariables>;

function Picker({
  query,
  label,
  placeholder,
  value,
  onChange,
}: Props & { query: Search }): ReactNode {
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(containing(typed), 200);
  const { data, error } = useRead(query, { search, chosen: value ? [value] : [] });
  const matches = (data?.matches ?? []).map(({ id, name, email }) => ({
    value: id,
    label: email ? `${name} (${email})` : name,
  }));
  const whenEmpty = data ? "Nothing has that name" : "Searching…";
  return (
    <Select
      label={label}
      searchable
      // The box stays empty and ready for a search, showing the present choice meanwhile.
      placeholder={value ? (data?.chosen[0]?.name ?? "…") : placeholder}
      styles={{ input: value ? { "--input-placeholder-color": "black" } : {} }}
      value={null}
      searchValue={typed}
      onSearchChange={setTyped}
      filter={({ options }) => options}
      nothingFoundMessage={error ? messageOf(error) : whenEmpty}
      data={value && !typed ? [{ value: "", label: placeholder }, ...matches] : matches}
      onChange={(id) => {
        setTyped("");
        onChange(id ?? "");
      }}
    />
  );
}

/** Searches every organisation on the server, for a platform admin. */
export function OrganisationPicker(props: Props): ReactNode {
  return <Picker query={OrganisationsByNameDocument} {...props} />;
}

export function PersonPicker(props: Props): ReactNode {
  return <Picker query={PeopleByNameDocument} {...props} />;
}
