import { useField } from "formik";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { OrganisationType } from "#domain/organisations";
import { useSession } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { SearchSelect, useTypedSearch } from "#web/ui/SearchSelect.tsx";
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
  const search = useTypedSearch();
  const variables = { search: search.pattern, types, chosen: value ? [value] : [] };
  const result = useRead(OrganisationChoicesDocument, variables);
  const chosen = result.data?.chosen[0];
  const announce = useEffectEvent(() => chosen && onChoose?.(chosen));
  useEffect(() => {
    announce();
  }, [chosen?.id]);

  // Two partners can each have a client of the same name.
  const labelOf = ({ name, partner_relation: relation }: OrganisationChoiceFragment): string =>
    group === "platform" && relation?.partner ? `${name} (${relation.partner.name})` : name;
  return (
    <SearchSelect
      id={useFieldId(name)}
      label={label}
      data-label={label}
      error={error}
      search={search}
      result={result}
      labelOf={labelOf}
      value={value}
      onChange={(id) => void setValue(id)}
    />
  );
}
