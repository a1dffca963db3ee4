import { Anchor, Button, Stack, Text } from "@mantine/core";
import { Crosshair } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatDateTime } from "#domain/common";
import { TARGETS_PAGE, lastResultOf } from "#domain/scan-targets";
import { useScanningProject } from "#web/features/findings/index.ts";
import type { Column } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { TargetTable } from "./list/TargetTable.tsx";
import classes from "./targets.module.css";
import { type ListedTarget, useFindingsPath, useTargets } from "./use-targets.ts";

function LastResult({ target }: { target: ListedTarget }): ReactNode {
  return (
    <Stack gap={4} className={classes.standing}>
      <StatusBadge status={lastResultOf(target)} />
      {target.scan_failure && <UserText size="xs">{target.scan_failure}</UserText>}
      {target.last_scanned_at && (
        <Text size="xs" c="dimmed">
          {formatDateTime(target.last_scanned_at)}
        </Text>
      )}
    </Stack>
  );
}

function FindingsLink({ target }: { target: ListedTarget }): ReactNode {
  const label = `See findings for ${target.value}`;
  return (
    <Anchor component={Link} size="sm" to={useFindingsPath(target)} aria-label={label}>
      See findings
    </Anchor>
  );
}

const COLUMNS: Column<ListedTarget>[] = [
  { label: "Last result", cell: (target) => <LastResult target={target} /> },
  { label: "Findings", align: "end", cell: (target) => <FindingsLink target={target} /> },
];

export default function ActiveTargetsPage(): ReactNode {
  const { pathTo } = useScanningProject();
  const result = useTargets();
  const toAll = (
    <Button component={Link} variant="default" to={pathTo(TARGETS_PAGE)}>
      See all targets
    </Button>
  );
  const empty = (
    <EmptyState level={3} icon={Crosshair} title="No target is being scanned" action={toAll}>
      A target appears here once it has consent and its ownership is proven.
    </EmptyState>
  );
  return (
    <Panel flush title="Active targets" description="Every scan of this project includes these.">
      <Loaded result={result}>
        {({ scan_target: all }) => (
          <TargetTable view="active" all={all} columns={COLUMNS} empty={empty} />
        )}
      </Loaded>
    </Panel>
  );
}
