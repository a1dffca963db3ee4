import { Anchor, Checkbox, Stack } from "@mantine/core";
import { useField } from "formik";
import type { ReactNode } from "react";
import { useFieldId } from "#web/ui/form/Form.tsx";

/** Sets a form's `targetIds`. */
export function TargetChoices({
  targets,
}: {
  targets: { id: string; value: string }[];
}): ReactNode {
  const [{ value: chosen }, { error }, { setValue }] = useField<string[]>("targetIds");
  const ids = targets.map(({ id }) => id);
  const hasAll = ids.every((id) => chosen.includes(id));
  return (
    <div id={useFieldId("targetIds")}>
      <Checkbox.Group
        label="Targets"
        value={chosen}
        error={error}
        onChange={(next) => void setValue(next)}
      >
        <Stack gap="xs" my="xs" mah={220} style={{ overflowY: "auto", overflowWrap: "anywhere" }}>
          {targets.map(({ id, value }) => (
            <Checkbox key={id} value={id} label={value} />
          ))}
        </Stack>
      </Checkbox.Group>
      {targets.length > 1 && (
        <Anchor
          component="button"
          type="button"
          size="sm"
          onClick={() => void setValue(hasAll ? [] : ids)}
        >
          {hasAll ? "Choose none" : "Choose all"}
        </Anchor>
      )}
    </div>
  );
}
