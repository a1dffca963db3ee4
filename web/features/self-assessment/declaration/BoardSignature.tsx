import { Anchor, Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { answersRevision } from "#domain/self-assessment";
import { useSession } from "#web/lib/session.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { useWorkspace } from "../workspace.ts";
import { SignDeclarationDocument } from "./BoardSignature.generated.ts";
import { SignatureForm } from "./SignatureForm.tsx";

export function BoardSignature(): ReactNode {
  const { name, jobTitle } = useSession();
  const { project, entries, pathTo } = useWorkspace();
  const sign = useAction(SignDeclarationDocument);
  const latest = answersRevision(entries);
  // A change that arrives while this form is open must not be signed for unseen.
  const [revision, setRevision] = useState(latest);
  const answersLink = (
    <Anchor component={Link} to={pathTo("/check-answers")} inherit underline="always">
      Read the answers
    </Anchor>
  );
  return (
    <Panel title="Sign as a board member" description={<>{answersLink} before you sign.</>}>
      {revision !== latest && (
        <Notice role="status" colour="orange" title="An answer has just changed">
          <Button mt="xs" size="xs" variant="default" onClick={() => setRevision(latest)}>
            I have seen the change
          </Button>
        </Notice>
      )}
      <SignatureForm
        signerName={name}
        jobTitle={jobTitle}
        onSign={async (typed) => {
          await sign({ ...typed, projectId: project.id, revision });
          toastSuccess("Declaration signed");
        }}
      />
    </Panel>
  );
}
