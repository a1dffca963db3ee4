import { useFormikContext } from "formik";
import type { ReactNode } from "react";
import { mergeEdits } from "#domain/common";
import { FIELD_LABELS, type TemplateContent, changedFields, fieldText } from "#domain/pen-library";
import { TheirChanges } from "#web/ui/TheirChanges.tsx";
import { contentOf } from "./entries.ts";
import type { TemplateFragment } from "./library.generated.ts";

interface Props {
  /** What the form began from. */
  base: TemplateFragment;
  latest: TemplateFragment;
  onSettled: () => void;
}

/** Until this is settled the server refuses to save, so nobody overwrites what they have not seen. */
export function EntryConflict({ base, latest, onSettled }: Props): ReactNode {
  const { values, setValues, isSubmitting } = useFormikContext<TemplateContent>();
  if (latest.version === base.version || isSubmitting) return null;
  const [before, theirs] = [contentOf(base), contentOf(latest)];
  const mine = changedFields(before, values);

  function settle(content: TemplateContent): void {
    void setValues(content);
    onSettled();
  }

  return (
    <TheirChanges
      who={latest.edited_by_name ?? "A new release"}
      noun="entry"
      changes={changedFields(before, theirs).map((field) => ({
        label: FIELD_LABELS[field],
        text: fieldText(theirs, field),
        isMineToo: mine.includes(field),
      }))}
      onCombine={() => settle(mergeEdits(before, values, theirs))}
      onDiscard={() => settle(theirs)}
    />
  );
}
