import { TextInput } from "@mantine/core";
import { useField } from "formik";
import type { ReactNode } from "react";
import { cleanHex } from "#domain/branding";
import { useFieldId } from "#web/ui/form/Form.tsx";
import classes from "./branding.module.css";

interface Props {
  name: string;
  label: string;
  description: string;
  /** The colour in the swatch, as #RRGGBB. */
  shown: string;
}

export function ColourField({ shown, ...props }: Props): ReactNode {
  const [{ value }, { error }, { setValue }] = useField<string>(props.name);
  const change = (event: { currentTarget: HTMLInputElement }): void =>
    void setValue(cleanHex(event.currentTarget.value));
  const picker = (
    <input
      type="color"
      className={classes.swatch}
      aria-label={`Pick the ${props.label.replace(" colour", "").toLowerCase()}`}
      value={shown}
      onChange={change}
    />
  );
  return (
    <TextInput
      {...props}
      id={useFieldId(props.name)}
      data-label={props.label}
      value={value}
      error={error}
      onChange={change}
      autoComplete="off"
      spellCheck={false}
      leftSection={picker}
      leftSectionWidth={42}
      leftSectionPointerEvents="all"
    />
  );
}
