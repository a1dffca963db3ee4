import { List } from "@mantine/core";
import type { ReactNode } from "react";
import { type Day, dayOf, formatDate } from "#domain/common";
import { sourceFor, sourceProblem } from "#domain/renewal";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useLive } from "#web/lib/use-live.ts";
import { LoadFailure } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { CarryOverAnswersDocument, PastCertificatesDocument } from "./CarryOverOffer.generated.ts";

interface Props {
  project: { id: number; organisation_id: string };
  /** Nothing has been answered yet, so it is worth saying why there is no offer. */
  isUntouched: boolean;
  /** Saves this user's typing, and says whether it could. */
  flush: () => Promise<boolean>;
  /** The other way to go on, which takes second place while there is an offer. */
  children: (isOffered: boolean) => ReactNode;
}

function Offer({ project, flush, issuedOn }: Props & { issuedOn: Day }): ReactNode {
  const carryOver = useAction(CarryOverAnswersDocument);
  const start = async (): Promise<void> => {
    if (!(await flush())) throw new Error("Some of your changes are not saved yet.");
    await carryOver({ projectId: project.id });
    toastSuccess("Last year's answers are filled in");
  };
  return (
    <Panel
      title="Reuse what you told us last year"
      description={`We hold the answers behind the certificate issued on ${formatDate(issuedOn)}.`}
    >
      <List size="sm" spacing={4}>
        <List.Item>They fill the unanswered questions. Anything already typed is kept.</List.Item>
        <List.Item>New and changed questions are marked. Files are attached afresh.</List.Item>
        <List.Item>You then confirm each section before a director signs.</List.Item>
      </List>
      <TaskButton run={start} w="fit-content">
        Start from last year's answers
      </TaskButton>
    </Panel>
  );
}

export function CarryOverOffer(props: Props): ReactNode {
  const { project, isUntouched } = props;
  const { data, error, retry } = useLive(PastCertificatesDocument, {
    organisationId: project.organisation_id,
  });
  const source = data && sourceFor(project.id, data.certificate, dayOf(new Date()));
  const isRefused = source && source.status !== "open" && source.status !== "never-certified";
  return (
    <>
      {!data && error && <LoadFailure error={error} retry={retry} />}
      {source?.status === "open" && <Offer {...props} issuedOn={source.issuedOn} />}
      {isRefused && isUntouched && <Notice colour="grey">{sourceProblem(source)}</Notice>}
      {props.children(source?.status === "open")}
    </>
  );
}
