import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { object } from "yup";
import { formatDateTime } from "#domain/common";
import { isAutomaticFail, unfinishedReplies } from "#domain/question-sets";
import { hasChanged } from "#domain/self-assessment";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { Statements } from "#web/ui/Statements.tsx";
import { AssessmentHeader } from "../AssessmentHeader.tsx";
import { UnfinishedNotice } from "../answering/UnfinishedNotice.tsx";
import { UnconfirmedNotice } from "../renewal/UnconfirmedNotice.tsx";
import { unconfirmedSections } from "../renewal/standing.ts";
import { numbersOf, returnedEntries, useWorkspace } from "../workspace.ts";
import { BoardSignature } from "./BoardSignature.tsx";
import { SubmitDocument } from "./DeclarationPage.generated.ts";
import { SignatureRequest } from "./SignatureRequest.tsx";

const NO_FIELDS = object();

/** What is allowed, but worth a second thought before anyone signs. */
function Warnings(): ReactNode {
  const workspace = useWorkspace();
  const failing = workspace.visible.filter(isAutomaticFail);
  const untouched = returnedEntries(workspace).filter((entry) => !hasChanged(entry));
  return (
    <>
      {failing.length > 0 && (
        <Notice colour="red" title="These answers will fail">
          The scheme treats the answer to {numbersOf(failing)} as an automatic failure.
        </Notice>
      )}
      {untouched.length > 0 && (
        <Notice colour="orange" title="Some returned answers have not changed">
          The auditor asked about {numbersOf(untouched)}.
        </Notice>
      )}
    </>
  );
}

function SendForMarking(): ReactNode {
  const { project, autosave, pathTo } = useWorkspace();
  const submit = useAction(SubmitDocument);
  const navigate = useNavigate();
  const send = async (): Promise<void> => {
    if (!(await autosave.flush())) throw new Error("Some of your changes are not saved yet.");
    await submit({ projectId: project.id });
    toastSuccess("Sent for marking");
    await navigate(pathTo());
  };
  return (
    <Panel
      title="Ready to send"
      description="Sending locks the answers. You can follow the marking, and we mail you the result."
    >
      <Form schema={NO_FIELDS} initialValues={{}} onSubmit={send}>
        <SubmitButton size="md">Send for marking</SubmitButton>
      </Form>
    </Panel>
  );
}

export default function DeclarationPage(): ReactNode {
  const workspace = useWorkspace();
  const { assessment, state, entries, paperwork, may } = workspace;
  const isOpen = state.stage === "in-progress";
  const [submission] = paperwork.submissions;
  const signature = isOpen ? paperwork.unused[0] : submission?.declaration;
  const isSigned = signature?.voided_at === null;
  const wasVoided = signature?.voided_at && signature.signed_at > (submission?.submitted_at ?? "");
  const isConfirmed = unconfirmedSections(workspace).length === 0;
  const needsSigning = !isSigned && isConfirmed && unfinishedReplies(entries).length === 0;
  return (
    <>
      <AssessmentHeader summary={workspace} page="Declaration" />
      <Stack gap="lg" maw={820}>
        <UnfinishedNotice />
        <UnconfirmedNotice />
        {isOpen && <Warnings />}
        <Panel
          title="Declaration"
          description="A board member or director signs this each time that the answers are sent."
        >
          <Statements statements={assessment.scheme.declaration} />
          {isSigned && (
            <Notice role="status" colour="green" title={`Signed by ${signature.signer_name}`}>
              {signature.signer_job_title}, {formatDateTime(signature.signed_at)}.
              {isOpen && " Changing any answer cancels this signature."}
            </Notice>
          )}
          {wasVoided && (
            <Notice role="status" colour="orange" title="It needs signing again">
              An answer changed after {signature.signer_name} signed.
            </Notice>
          )}
        </Panel>
        {needsSigning && may("sign") && <BoardSignature />}
        {needsSigning && may("requestSignature") && <SignatureRequest />}
        {isSigned && isConfirmed && may("submit") && <SendForMarking />}
      </Stack>
    </>
  );
}
