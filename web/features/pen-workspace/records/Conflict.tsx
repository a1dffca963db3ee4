import { Button } from "@mantine/core";
import { useFormikContext } from "formik";
import type { ReactNode } from "react";
import { mergeEdits } from "#domain/common";
import { KINDS, type Kind, type Values, valuesOf } from "#domain/pen-workspace";
import { Notice } from "#web/ui/Notice.tsx";
import { TheirChanges } from "#web/ui/TheirChanges.tsx";
import { inWords } from "./FieldValue.tsx";
import { type Stored, useStored } from "./stored.ts";

interface Props {
  kind: Kind;
  /** The version that the form began from. */
  base: Stored;
  /** Given nothing, the form is to add a new record. */
  onRebase: (latest: Stored | undefined) => void;
}

/** Shows what a colleague has saved while this form was open. Nothing typed is replaced. */
export function Conflict({ kind, base, onRebase }: Props): ReactNode {
  const { values, setValues, isSubmitting } = useFormikContext<Values>();
  const latest = useStored(kind, base.id).data?.record;
  const { noun, fields } = KINDS[kind];
  if (latest === null) {
    return (
      <Notice role="alert" colour="orange" title={`This ${noun} has been removed`}>
        {kind !== "subtask" && (
          <Button variant="default" size="xs" mt="xs" onClick={() => onRebase(undefined)}>
            Keep mine as a new {noun}
          </Button>
        )}
      </Notice>
    );
  }
  if (!latest || latest.version <= base.version || isSubmitting) return null;

  const before = valuesOf(kind, base);
  const theirs = valuesOf(kind, latest);
  const merged = mergeEdits(before, values, theirs);
  const changed = fields.filter(({ name }) => theirs[name] !== before[name]);
  const settle = (settled: Values): void => {
    void setValues(settled, false);
    onRebase(latest);
  };
  return (
    <TheirChanges
      who={latest.updated_by_name}
      noun={noun}
      changes={changed.map((field) => ({
        label: field.label,
        text: inWords(field, theirs[field.name] ?? "", latest),
        isMineToo: merged[field.name] !== theirs[field.name],
      }))}
      onCombine={() => settle(merged)}
      onDiscard={() => settle(theirs)}
    />
  );
}
