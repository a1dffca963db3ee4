import { Select, type SelectProps } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { messageOf } from "#web/lib/errors.ts";
import { containing } from "#web/lib/use-url-state.ts";

export interface TypedSearch {
  typed: string;
  setTyped: (text: string) => void;
  /** An _ilike pattern, which follows the typing once it pauses. */
  pattern: string;
}

export function useTypedSearch(): TypedSearch {
  const [typed, setTyped] = useState("");
  const [pattern] = useDebouncedValue(containing(typed), 200);
  return { typed, setTyped, pattern };
}

export interface ChoiceProps extends Omit<SelectProps, "value" | "onChange" | "data"> {
  /** Empty while nothing is chosen. */
  value: string;
  onChange: (id: string) => void;
  /** What no choice means, such as "All organisations". The list offers it as the way back. */
  none?: string;
}

interface Props<Match> extends ChoiceProps {
  search: TypedSearch;
  result: { data?: { matches: Match[]; chosen: Match[] }; error?: Error };
  labelOf?: (match: Match) => string;
}

/** Chooses among more rows than a page could hold, by searching on the server. */
export function SearchSelect<Match extends { id: string; name: string }>(
  props: Props<Match>,
): ReactNode {
  const { value, onChange, none, search, result, labelOf = ({ name }) => name, ...select } = props;
  const { matches = [], chosen = [] } = result.data ?? {};
  const current = [...chosen, ...matches].find(({ id }) => id === value);
  // Each search empties the result for a moment, and the choice must not flicker.
  const [shown, setShown] = useState("");
  if (current && labelOf(current) !== shown) setShown(labelOf(current));

  const options = matches.map((match) => ({ value: match.id, label: labelOf(match) }));
  if (none && value && !search.typed) options.unshift({ value: "", label: none });
  const whenEmpty = result.data ? "Nothing has that name" : "Searching…";
  return (
    <Select
      {...select}
      searchable
      // The box stays empty and ready for a search, showing the present choice meanwhile.
      placeholder={value ? shown : (none ?? select.placeholder ?? "Search by name")}
      styles={{ input: value ? { "--input-placeholder-color": "black" } : {} }}
      value={null}
      searchValue={search.typed}
      onSearchChange={search.setTyped}
      filter={() => options}
      nothingFoundMessage={result.error ? messageOf(result.error) : whenEmpty}
      data={options}
      onChange={(id) => {
        search.setTyped("");
        onChange(id ?? "");
      }}
    />
  );
}
