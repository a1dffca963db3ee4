import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { dayOf } from "#domain/common";
import { remainingDays } from "#domain/projects";
import { TimeLeft } from "#web/features/projects/index.ts";
import { useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { Titled } from "#web/ui/Titled.tsx";
import { CountdownsDocument, type CountdownsSubscription } from "./Countdowns.generated.ts";
import { subjectPath } from "./attention.ts";
import classes from "./home.module.css";

function Countdown({ row }: { row: CountdownsSubscription["countdown"][number] }): ReactNode {
  const { group } = useSession();
  const { starts_on: from, expires_on: expiryDate } = row;
  if (!from || !expiryDate) return null;
  return (
    <Stack component="li" gap="xs" justify="space-between">
      <Titled
        title={row.subject}
        to={subjectPath(group, row)}
        details={[
          group !== "customer" && row.organisation?.name,
          !row.project_id && "Issued elsewhere",
        ]}
      />
      <TimeLeft
        remaining={remainingDays({ from, expiryDate }, dayOf(new Date()))}
        subject={row.is_certificate ? "Certificate" : "Project"}
      />
    </Stack>
  );
}

/** The projects and certificates whose time runs out first. */
export function Countdowns(): ReactNode {
  return (
    <Panel title="Next to expire">
      <Loaded result={useLive(CountdownsDocument, {})}>
        {({ countdown: rows }) =>
          rows.length === 0 ? (
            <Text size="sm" c="dimmed">
              No project or certificate is counting down.
            </Text>
          ) : (
            <ul className={classes.countdowns}>
              {rows.map((row) => (
                <Countdown key={row.id} row={row} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
