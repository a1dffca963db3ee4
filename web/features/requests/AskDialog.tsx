import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import {
  ASKABLE_KINDS,
  REPLY_WORKING_DAYS,
  REQUEST_KINDS,
  askInput,
  requestPath,
} from "#domain/requests";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { SelectField, TextAreaField, TextField } from "#web/ui/form/fields.tsx";
import { AskAccountManagerDocument } from "./AskDialog.generated.ts";

const KINDS = ASKABLE_KINDS.map((value) => ({ value, label: REQUEST_KINDS[value] }));

interface Props {
  /** Begins a question about this. */
  subject?: string;
  onClose: () => void;
}

export default function AskDialog({ subject = "", onClose }: Props): ReactNode {
  const ask = useAction(AskAccountManagerDocument);
  const navigate = useNavigate();
  return (
    <FormDialog
      title="Send request"
      description={`Your account manager will reply within ${REPLY_WORKING_DAYS} working days.`}
      done="Thank you! Your request has been sent"
      schema={askInput}
      initialValues={{ kind: subject && "question", subject, body: "" }}
      onClose={onClose}
      onSubmit={async (input) => {
        const { requestId } = (await ask(input)).askAccountManager;
        await navigate(requestPath(requestId));
      }}
    >
      <SelectField name="kind" label="Type of request" options={KINDS} />
      <TextField name="subject" label="Subject" />
      <TextAreaField name="body" label="What do you need?" />
    </FormDialog>
  );
}
