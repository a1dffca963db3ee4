import { NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { SYSTEMS, SYSTEM_IDS, type System } from "#domain/internal-scanning";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { optionsOf } from "#web/ui/ListControls.tsx";

export function useChosenSystem(): System {
  return useUrlState().oneOf("system", SYSTEM_IDS) ?? "windows";
}

export function SystemPicker(): ReactNode {
  const url = useUrlState();
  return (
    <NativeSelect
      label="Operating system"
      w={{ base: "100%", xs: 260 }}
      data={optionsOf(SYSTEMS)}
      value={useChosenSystem()}
      onChange={({ currentTarget: { value } }) => url.set({ system: value }, { replace: true })}
    />
  );
}
