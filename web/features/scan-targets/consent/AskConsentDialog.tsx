import type { ReactNode } from "react";
import { CONSENT_GIVERS, CONSENT_LINK_DAYS, requestConsentInput } from "#domain/scan-targets";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { SelectField } from "#web/ui/form/fields.tsx";
import { ConsentGiversDocument, RequestScanConsentDocument } from "./AskConsentDialog.generated.ts";
import type { ConsentDialogProps } from "./GiveConsentDialog.tsx";

function RecipientField({ owner }: { owner: string }): ReactNode {
  const where = {
    organisation_id: { _eq: useScanningProject().project.organisation_id },
    role: { _in: CONSENT_GIVERS },
    status: { _neq: "deactivated" },
  };
  return (
    <Loaded result={useRead(ConsentGiversDocument, { where })}>
      {({ member: members }) => {
        // Someone with two roles is listed once.
        const people = new Map(members.map((each) => [each.user_id ?? "", each]));
        const options = [...people].map(([value, { full_name, email }]) => ({
          value,
          label: `${full_name} (${email})`,
        }));
        return options.length > 0 ? (
          <SelectField name="recipientId" label={`Who at ${owner}`} options={options} />
        ) : (
          <Notice colour="orange">{owner} has nobody to ask. Add a user to it first.</Notice>
        );
      }}
    </Loaded>
  );
}

export function AskConsentDialog({ owner, onClose }: ConsentDialogProps): ReactNode {
  return (
    <FormDialog
      title="Send consent link"
      description={`They need not sign in. The link works once within ${CONSENT_LINK_DAYS} days, and replaces any earlier one.`}
      done="Consent link sent"
      schema={requestConsentInput}
      initialValues={{ projectId: useScanningProject().project.id, recipientId: "" }}
      onSubmit={useAction(RequestScanConsentDocument)}
      onClose={onClose}
    >
      <RecipientField owner={owner} />
    </FormDialog>
  );
}
