import { SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDate } from "#domain/common";
import { DECLARATION_LINK_DAYS, requestSignatureInput } from "#domain/self-assessment";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { TextField } from "#web/ui/form/fields.tsx";
import { useWorkspace } from "../workspace.ts";
import { RequestSignatureDocument } from "./SignatureRequest.generated.ts";

export function SignatureRequest(): ReactNode {
  const { project, paperwork } = useWorkspace();
  const request = useAction(RequestSignatureDocument);
  const [sent] = paperwork.declaration_requests;
  const hasLapsed = sent && new Date(sent.expires_at) <= new Date();
  return (
    <Panel
      title="Get it signed"
      description={
        "A board member with an account can sign on this page. Or mail a director a link, which " +
        `needs no account and works once within ${DECLARATION_LINK_DAYS} days.`
      }
    >
      {sent && (
        <Notice colour={hasLapsed ? "orange" : "blue"} title={`Link sent to ${sent.director_name}`}>
          It went to {sent.director_email}, and {hasLapsed ? "expired on" : "works until"}{" "}
          {formatDate(sent.expires_at)}. A new link replaces it.
        </Notice>
      )}
      <Form
        schema={requestSignatureInput}
        initialValues={{
          projectId: project.id,
          directorName: sent?.director_name ?? "",
          directorEmail: sent?.director_email ?? "",
        }}
        onSubmit={async (input) => {
          await request(input);
          toastSuccess("Signing link sent");
        }}
      >
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <TextField name="directorName" label="Director's name" autoComplete="off" />
          <TextField
            name="directorEmail"
            label="Director's email"
            type="email"
            autoComplete="off"
          />
        </SimpleGrid>
        <SubmitButton variant={sent ? "default" : "filled"}>Send signing link</SubmitButton>
      </Form>
    </Panel>
  );
}
