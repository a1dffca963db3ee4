import { Anchor, Button, SimpleGrid, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { countOf, formatCount } from "#domain/common";
import { DEVICE_STATES, type DeviceState, QUIET_AFTER_DAYS } from "#domain/internal-scanning";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { ProgressBar } from "#web/ui/ProgressBar.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { DeviceCoverageDocument } from "./DeviceCoverage.generated.ts";
import { withParameter } from "./paths.ts";

const STATES = Object.keys(DEVICE_STATES) as DeviceState[];

function Counts({ counts }: { counts: Record<DeviceState, number> }): ReactNode {
  const { pathTo } = useScanningProject();
  const expected = counts.reporting + counts.quiet + counts.never;
  return (
    <>
      <ProgressBar done={counts.reporting} total={expected} verb="covered devices reporting" />
      <SimpleGrid type="container" cols={{ base: 2, "520px": 4 }}>
        {STATES.map((state) => (
          <div key={state}>
            <Anchor
              component={Link}
              to={withParameter(pathTo("/target"), "state", state)}
              aria-label={`${DEVICE_STATES[state].label}: ${countOf(counts[state], "device")}`}
              display="block"
              w="fit-content"
              fz={26}
              fw={650}
            >
              {formatCount(counts[state])}
            </Anchor>
            <StatusBadge status={DEVICE_STATES[state]} />
          </div>
        ))}
      </SimpleGrid>
    </>
  );
}

export function DeviceCoverage(): ReactNode {
  const { project, pathTo, mayChange } = useScanningProject();
  const install = mayChange && (
    <Button component={Link} to={pathTo("/install")} variant="default">
      Install on a device
    </Button>
  );
  return (
    <Panel
      title="Device coverage"
      description={`A device has gone quiet once it has sent nothing for ${QUIET_AFTER_DAYS} days.`}
      aside={install}
    >
      <Loaded result={useLive(DeviceCoverageDocument, { projectId: project.id })}>
        {({ device_coverage: [row] }) =>
          row ? (
            <Counts
              counts={{
                reporting: row.reporting ?? 0,
                quiet: row.quiet ?? 0,
                never: row.never ?? 0,
                excluded: row.excluded ?? 0,
              }}
            />
          ) : (
            <Text size="sm">No device is listed yet, so none is being checked.</Text>
          )
        }
      </Loaded>
    </Panel>
  );
}
