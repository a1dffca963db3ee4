import { NativeSelect } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { WEEKDAYS } from "#domain/scans";
import { useScanningProject } from "#web/features/findings/index.ts";
import { toastError, toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { SetWeeklyScanDocument } from "./WeeklyDay.generated.ts";

const FROM_MONDAY = [1, 2, 3, 4, 5, 6, 0];

function labelOf(weekday: number | null): string {
  return weekday === null ? "Off" : `Every ${WEEKDAYS[weekday]}`;
}

const OPTIONS = [null, ...FROM_MONDAY].map((day) => ({
  value: String(day ?? ""),
  label: labelOf(day),
}));

export function WeeklyDay({ stored }: { stored: number | null }): ReactNode {
  const { project, mayChange } = useScanningProject();
  const save = useAction(SetWeeklyScanDocument);
  // Shown until the stored day next changes.
  const [choice, setChoice] = useState({ stored, weekday: stored });
  if (choice.stored !== stored) setChoice({ stored, weekday: stored });
  if (!mayChange) return labelOf(stored);

  const choose = (value: string): void => {
    const weekday = value === "" ? null : Number(value);
    setChoice({ stored, weekday });
    save({ projectId: project.id, weekday }).then(
      () => toastSuccess(weekday === null ? "Weekly scan turned off" : "Weekly scan saved"),
      (error: unknown) => {
        setChoice((current) => ({ ...current, weekday: current.stored }));
        toastError(error);
      },
    );
  };
  return (
    <NativeSelect
      aria-label="Weekly scan"
      size="xs"
      maw={180}
      mt={2}
      data={OPTIONS}
      value={String(choice.weekday ?? "")}
      onChange={(event) => choose(event.currentTarget.value)}
    />
  );
}
