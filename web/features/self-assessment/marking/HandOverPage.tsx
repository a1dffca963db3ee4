import { Box, Button, Group, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { formatDateTime } from "#domain/common";
import { answerText, isBlank } from "#domain/question-sets";
import { QUESTION_STATUSES } from "#domain/self-assessment";
import { AnswerView, QuestionLabel } from "#web/features/question-sets/index.ts";
import { download } from "#web/lib/http.ts";
import { CopyButton } from "#web/ui/CopyButton.tsx";
import { Facts } from "#web/ui/Facts.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { AssessmentHeader } from "../AssessmentHeader.tsx";
import { OfficialDialog } from "../corrections/dialogs.tsx";
import { useWorkspace } from "../workspace.ts";
import { NotSubmitted } from "./NotSubmitted.tsx";
import { type Submitted, useSubmitted } from "./use-submitted.ts";

const RECORD = "Record official certificate";

function Filing(): ReactNode {
  const workspace = useWorkspace();
  const { project, paperwork, may } = workspace;
  const [isRecording, dialog] = useDisclosure();
  const [submission] = paperwork.submissions;
  if (!submission) return null;
  const { signer_name, signer_job_title } = submission.declaration;
  const exportPath = `/api/projects/${project.id}/hand-over.xlsx`;
  return (
    <Panel
      title="File on IASME's platform"
      description="These are the submitted answers in the scheme's order. Copy each one across."
    >
      <Facts
        facts={[
          { label: "Submitted", value: formatDateTime(submission.submitted_at) },
          { label: "Declaration signed by", value: `${signer_name}, ${signer_job_title}` },
          { label: "Result", value: submission.verdict_summary ?? "Not yet decided" },
          { label: "Official certificate", value: project.standing[0]?.official_number },
        ]}
      />
      <Group gap="xs">
        {may("recordOfficial") && <Button onClick={dialog.open}>{RECORD}</Button>}
        <TaskButton
          variant="default"
          leftSection={<Download size={16} aria-hidden />}
          run={() => download(exportPath, `Hand-over ${project.id}.xlsx`)}
        >
          Export as xlsx
        </TaskButton>
      </Group>
      {isRecording && <OfficialDialog title={RECORD} summary={workspace} onClose={dialog.close} />}
    </Panel>
  );
}

function Line({ item }: { item: Submitted }): ReactNode {
  const { question, row } = item;
  return (
    <Group component="li" align="flex-start" gap="8px 24px">
      <Stack gap={6} flex="1 1 320px" miw={0}>
        <Text size="sm" fw={600}>
          <QuestionLabel question={question} />
        </Text>
        <AnswerView reply={item} />
        {row.auditor_notes && <UserText c="dimmed">Note: {row.auditor_notes}</UserText>}
      </Stack>
      <StatusBadge status={QUESTION_STATUSES[row.status]} />
      <Box w={96}>
        {!isBlank(item) && (
          <CopyButton size="xs" text={answerText(item)} aria-label={`Copy ${question.number}`} />
        )}
      </Box>
    </Group>
  );
}

function Answers(): ReactNode {
  return (
    <Loaded result={useSubmitted()}>
      {(all) =>
        [...new Set(all.map(({ section }) => section))].map((name) => (
          <Panel key={name} title={name} flush>
            <Rows>
              {all
                .filter(({ section }) => section === name)
                .map((item) => (
                  <Line key={item.row.id} item={item} />
                ))}
            </Rows>
          </Panel>
        ))
      }
    </Loaded>
  );
}

export default function HandOverPage(): ReactNode {
  const workspace = useWorkspace();
  const { round } = workspace.assessment;
  return (
    <>
      <AssessmentHeader summary={workspace} page="Hand-over" />
      <Filing />
      {round === 0 ? <NotSubmitted /> : <Answers key={round} />}
    </>
  );
}
