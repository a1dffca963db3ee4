import { type ButtonProps, Group, Text } from "@mantine/core";
import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { RESULT_READERS } from "#domain/tenancy";
import { DownloadButton } from "#web/features/files/index.ts";
import { useSecurityAssessment } from "#web/features/security-assessment/index.ts";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useLateness } from "#web/lib/use-lateness.ts";
import { useLive } from "#web/lib/use-live.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { RetrySecurityReportDocument, SecurityReportDocument } from "./ReportButton.generated.ts";

type Props = ButtonProps & { projectId: number; "aria-label"?: string };

interface TroubleProps {
  message: string;
  size: ButtonProps["size"];
  retry: () => Promise<unknown>;
  children?: ReactNode;
}

function Trouble({ message, size, retry, children }: TroubleProps): ReactNode {
  return (
    <Group gap="xs">
      <Text role="alert" size="sm">
        {message}
      </Text>
      <TaskButton
        variant="default"
        size={size}
        leftSection={<RotateCw size={16} aria-hidden />}
        run={retry}
      >
        Try again
      </TaskButton>
      {children}
    </Group>
  );
}

function LiveReportButton({ projectId, children, ...button }: Props): ReactNode {
  const { data, error, retry } = useLive(SecurityReportDocument, { projectId });
  const drawAgain = useAction(RetrySecurityReportDocument);
  const report = data?.security_report[0];
  const { isLate, waitAgain } = useLateness(report?.state === "queued");

  if (!data && error) {
    const message = "The report could not be loaded.";
    return <Trouble message={message} size={button.size} retry={() => Promise.resolve(retry())} />;
  }
  if (!report) return null;
  const { state, file } = report;
  if (state === "failed" || isLate) {
    const outcome = file ? "updated" : "prepared";
    return (
      <Trouble
        message={
          isLate
            ? "The report is taking longer than it should."
            : `The report could not be ${outcome}.`
        }
        size={button.size}
        retry={() => drawAgain({ projectId }).then(waitAgain)}
      >
        {file && (
          <DownloadButton {...button} file={file}>
            Download the earlier version
          </DownloadButton>
        )}
      </Trouble>
    );
  }
  return (
    <DownloadButton {...button} file={state === "drawn" ? file : null}>
      {children ?? "Download report"}
    </DownloadButton>
  );
}

/** Shows nothing until the project is scored, or to someone who may not see results. */
function ProjectReportButton(props: Props): ReactNode {
  const { role } = useSession();
  return RESULT_READERS.includes(role) && <LiveReportButton key={props.projectId} {...props} />;
}

/** For the assessment whose layout it is in. */
export function ReportButton(props: ButtonProps): ReactNode {
  const { project } = useSecurityAssessment();
  return <ProjectReportButton projectId={project.id} {...props} />;
}
