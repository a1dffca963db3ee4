import { Box, Button, Group, Text, Title } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { inWords } from "#domain/audit";
import { type DisplayStatus, formatDateTime } from "#domain/common";
import { useAction } from "#web/lib/use-action.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Pager } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { ConfirmDialog } from "#web/ui/form/FormDialog.tsx";
import {
  DiscardJobDocument,
  FailedJobCountDocument,
  FailedJobsDocument,
  type FailedJobsSubscription,
  RetryJobDocument,
} from "./FailedJobsPage.generated.ts";

type Job = FailedJobsSubscription["failed_job"][number];

function statusOf({ retried_at, attempts, max_attempts }: Job): DisplayStatus {
  if (retried_at) return { label: "Retrying", colour: "blue" };
  if (attempts < max_attempts) return { label: "Will try again", colour: "orange" };
  return { label: "Gave up", colour: "red" };
}

function FailedJob({ job }: { job: Job }): ReactNode {
  const retry = useAction(RetryJobDocument);
  const discard = useAction(DiscardJobDocument);
  const [isAsking, question] = useDisclosure();
  const input = { failedJobId: job.id };
  const attempt = `Attempt ${job.attempts} of ${job.max_attempts} failed`;
  return (
    <Group component="li" justify="space-between" gap="sm">
      <Box flex="1 1 280px" miw={0}>
        <Group gap="xs" mb={4}>
          <Title order={3}>{inWords(job.task)}</Title>
          <StatusBadge status={statusOf(job)} />
        </Group>
        <UserText>{job.message}</UserText>
        <Text size="xs" c="dimmed" mt={4}>
          {attempt} on {formatDateTime(job.failed_at)}
          {job.subject && ` · ${job.subject}`}
        </Text>
      </Box>
      <Group gap="xs">
        <TaskButton variant="default" run={() => retry(input)}>
          Retry now
        </TaskButton>
        <Button variant="subtle" onClick={question.open}>
          Discard
        </Button>
      </Group>
      {isAsking && (
        <ConfirmDialog
          dangerous
          title="Discard job"
          description="Its work, such as sending a message or drawing a PDF, will never be done."
          done="Job discarded"
          run={() => discard(input)}
          onClose={question.close}
        />
      )}
    </Group>
  );
}

export default function FailedJobsPage(): ReactNode {
  const result = together(
    useLive(FailedJobsDocument, useUrlState().paging),
    useLive(FailedJobCountDocument, {}),
  );
  return (
    <Panel
      flush
      title="Failed jobs"
      description="Background work is tried again by itself, less and less often. A job leaves this list once it succeeds."
    >
      <Loaded result={result}>
        {({ failed_job, failed_job_aggregate: { aggregate } }) => (
          <>
            {aggregate?.count === 0 && (
              <EmptyState level={3} icon={CircleCheck} title="No job is failing" />
            )}
            <Rows>
              {failed_job.map((job) => (
                <FailedJob key={job.id} job={job} />
              ))}
            </Rows>
            <Pager total={aggregate?.count} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
