import { Button, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { type StatusColour, countOf } from "#domain/common";
import { projectInput } from "#domain/projects";
import {
  type Decision,
  type MarkedQuestion,
  decide,
  unfinishedMarking,
} from "#domain/self-assessment";
import { useAction } from "#web/lib/use-action.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { SchemeDateNotice } from "../overview/StandingPanel.tsx";
import { useWorkspace } from "../workspace.ts";
import { SendMarksDocument } from "./SendMarksDialog.generated.ts";

interface Props {
  marks: MarkedQuestion[];
  /** Resolves to whether every mark is saved. */
  flush: () => Promise<boolean>;
  onClose: () => void;
}

function effectOf({ stage, returned }: Decision): { title: string; colour: StatusColour } {
  if (stage === "certification") return { title: "Pass and certify", colour: "green" };
  if (stage === "failed") return { title: "Fail the assessment", colour: "red" };
  return { title: `Send back ${countOf(returned.length, "question")}`, colour: "orange" };
}

/** Shows what the marks lead to, by the same rule that the server will apply. */
export function SendMarksDialog({ marks, flush, onClose }: Props): ReactNode {
  const workspace = useWorkspace();
  const { project, assessment, paperwork, pathTo } = workspace;
  const sendMarks = useAction(SendMarksDocument);
  const navigate = useNavigate();

  const unfinished = unfinishedMarking(marks);
  if (unfinished) {
    return (
      <Dialog title="The marking is not finished" onClose={onClose}>
        <Stack>
          <Notice colour="orange">{unfinished}</Notice>
          <Button onClick={onClose}>Back to marking</Button>
        </Stack>
      </Dialog>
    );
  }

  const failures = paperwork.submissions.filter(
    ({ verdict, round }) => verdict === "fail" && round < assessment.round,
  );
  const decision = decide(marks, assessment.scheme.rules, failures.length);
  const { title, colour } = effectOf(decision);
  return (
    <FormDialog
      title={title}
      description="The customer sees your marks and notes at once, and is told by mail."
      done="Marks sent"
      dangerous={decision.stage === "failed"}
      schema={projectInput}
      initialValues={{ projectId: project.id }}
      onClose={onClose}
      onSubmit={async (input) => {
        if (!(await flush())) throw new Error("Some of your marks are not saved yet.");
        await sendMarks(input);
        await navigate(pathTo(decision.stage === "certification" ? "/hand-over" : ""));
      }}
    >
      <Notice colour={colour}>{decision.summary}</Notice>
      <SchemeDateNotice summary={workspace} />
    </FormDialog>
  );
}
