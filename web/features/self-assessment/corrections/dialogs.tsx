import type { ReactNode } from "react";
import type { TypedDocumentNode } from "urql";
import { officialCertificateInput } from "#domain/certificates";
import { formatDate, plusMonths } from "#domain/common";
import { correctionInput, reassignInput } from "#domain/projects";
import { extendDeadlineInput, lastDay } from "#domain/self-assessment";
import { useAction } from "#web/lib/use-action.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { DateField, SelectField, TextAreaField, TextField } from "#web/ui/form/fields.tsx";
import type { Summary } from "../summary.ts";
import { AuditorsDocument, ReassignDocument } from "./reassign.generated.ts";
import { ExtendDocument, RecordOfficialDocument } from "./reviewers.generated.ts";

export interface DialogProps {
  title: string;
  summary: Summary;
  onClose: () => void;
}

export interface ReasonOnly {
  document: TypedDocumentNode<unknown, { projectId: number; reason: string }>;
  description: string;
  done: string;
  dangerous?: boolean;
}

function ReasonField(): ReactNode {
  return (
    <TextAreaField name="reason" label="Reason" description="Shown on the project's timeline" />
  );
}

export function ReasonDialog({
  summary,
  document,
  ...dialog
}: DialogProps & ReasonOnly): ReactNode {
  return (
    <FormDialog
      {...dialog}
      schema={correctionInput}
      initialValues={{ projectId: summary.project.id, reason: "" }}
      onSubmit={useAction(document)}
    >
      <ReasonField />
    </FormDialog>
  );
}

export function ReassignDialog({ summary, ...dialog }: DialogProps): ReactNode {
  return (
    <FormDialog
      {...dialog}
      done="Auditor assigned"
      schema={reassignInput}
      initialValues={{ projectId: summary.project.id, auditorId: "", reason: "" }}
      onSubmit={useAction(ReassignDocument)}
    >
      <Loaded result={useRead(AuditorsDocument, {})}>
        {({ user: auditors }) => (
          <SelectField
            name="auditorId"
            label="Auditor"
            options={auditors.map(({ id, full_name }) => ({ value: id, label: full_name }))}
          />
        )}
      </Loaded>
      <ReasonField />
    </FormDialog>
  );
}

export function ExtendDialog({ summary, ...dialog }: DialogProps): ReactNode {
  return (
    <FormDialog
      {...dialog}
      description={`The last day is now ${formatDate(lastDay(summary.state))}.`}
      done="Deadline extended"
      schema={extendDeadlineInput}
      initialValues={{ projectId: summary.project.id, until: "", reason: "" }}
      onSubmit={useAction(ExtendDocument)}
    >
      <DateField name="until" label="New last day" />
      <ReasonField />
    </FormDialog>
  );
}

export function OfficialDialog({ summary, ...dialog }: DialogProps): ReactNode {
  const [certificate] = summary.project.standing;
  const record = useAction(RecordOfficialDocument);
  if (!certificate) return null;
  const { official_number: number, issued_on: issuedOn } = certificate;
  const { certificateMonths } = summary.assessment.question_set.rules;
  return (
    <FormDialog
      {...dialog}
      description="Copy these from the certificate that IASME issued. Its dates replace ours."
      done="Official certificate recorded"
      schema={officialCertificateInput}
      initialValues={{
        projectId: summary.project.id,
        officialNumber: number ?? "",
        issuedOn,
        expiresOn: number ? certificate.expires_on : plusMonths(issuedOn, certificateMonths),
      }}
      onSubmit={record}
    >
      <TextField name="officialNumber" label="Certificate number" />
      <DateField name="issuedOn" label="Issue date" />
      <DateField name="expiresOn" label="Expiry date" />
    </FormDialog>
  );
}
