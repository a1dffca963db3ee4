import { NativeSelect, TextInput, type TextInputProps, Textarea } from "@mantine/core";
import { useField } from "formik";
import { type ReactNode, useState } from "react";
import { dayOf, isInstant } from "#domain/common";
import { type Field, formatInstant, parseTypedInstant } from "#domain/pen-workspace";
import { MarkdownEditor } from "#web/features/pen-findings/index.ts";
import { type PenSummary, usePenTest } from "#web/features/pen-test/index.ts";
import { optionsOf } from "#web/ui/ListControls.tsx";
import { useFieldId } from "#web/ui/form/Form.tsx";
import { DateField } from "#web/ui/form/fields.tsx";
import classes from "../workspace.module.css";
import { isLong } from "./FieldValue.tsx";
import type { Stored } from "./stored.ts";

/** So that the boxes in one row line up. */
const HINT_BELOW: TextInputProps["inputWrapperOrder"] = ["label", "input", "description", "error"];

interface Props {
  field: Field;
  record?: Stored;
  /** It takes the focus when a dialog opens. */
  isFirst?: boolean;
  /** For a box of text. */
  minRows?: number;
}

/** What the record holds stays on offer, even if the test has since lost that tester or type. */
function optionsFor(
  { field, record }: Props,
  held: string,
  { testers, types }: PenSummary,
): ReturnType<typeof optionsOf> {
  if (field.type === "tester") {
    const options = testers.map(({ user_id, name }) => ({ value: user_id, label: name }));
    const isFormer = held !== "" && !options.some(({ value }) => value === held);
    const former = isFormer ? [{ value: held, label: record?.assignee_name ?? "" }] : [];
    return [{ value: "", label: "Nobody" }, ...options, ...former];
  }
  const options = optionsOf(field.choices ?? {});
  if (field.name !== "test_type") return options;
  const offered = [held, ...types.map(({ test_type }) => test_type)];
  return options.filter(({ value }) => offered.includes(value));
}

function heldAs(typed: string): string {
  return parseTypedInstant(typed, dayOf(new Date())) ?? typed;
}

function Input(props: Props): ReactNode {
  const { field, isFirst, minRows = 2 } = props;
  const { name, label, type, hint } = field;
  const test = usePenTest();
  const [input, { error }, { setValue }] = useField<string>(name);
  const [typed, setTyped] = useState("");
  const id = useFieldId(name);
  const shared = {
    ...input,
    id,
    label,
    error,
    "data-label": label,
    "data-autofocus": isFirst || undefined,
  };

  switch (type) {
    case "day":
      return <DateField name={name} label={label} />;
    case "choice":
    case "tester":
      return <NativeSelect {...shared} data={optionsFor(props, input.value, test)} />;
    case "markdown":
      return <MarkdownEditor {...shared} minRows={8} onChange={(text) => void setValue(text)} />;
    case "text":
      return <Textarea {...shared} autosize minRows={minRows} maxRows={12} />;
    case "code":
      return (
        <Textarea
          {...shared}
          autosize
          minRows={minRows}
          maxRows={12}
          // A spelling service would be sent whatever secrets are typed here.
          spellCheck={false}
          autoCapitalize="off"
          classNames={{ input: classes.code }}
        />
      );
    case "instant": {
      const isAsTyped = heldAs(typed) === input.value;
      const held = isInstant(input.value) ? formatInstant(input.value) : input.value;
      return (
        <TextInput
          {...shared}
          autoComplete="off"
          placeholder={field.defaultsToNow ? "Now, or dd/mm/yyyy hh:mm" : "dd/mm/yyyy hh:mm"}
          value={isAsTyped ? typed : held}
          onChange={({ currentTarget: { value } }) => {
            setTyped(value);
            void setValue(heldAs(value));
          }}
        />
      );
    }
    default:
      return (
        <TextInput
          {...shared}
          description={hint}
          inputWrapperOrder={HINT_BELOW}
          autoComplete="off"
        />
      );
  }
}

/** One field of a record's form, in a grid. */
export function RecordField(props: Props): ReactNode {
  const isWide = isLong(props.field) || props.field.name === "title";
  return (
    <div className={isWide ? classes.wide : undefined}>
      <Input {...props} />
    </div>
  );
}
