import { type ReactNode, useState } from "react";
import { consentWording, giveConsentInput, targetedKindOf } from "#domain/scan-targets";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import type { ListedTarget } from "../use-targets.ts";
import { ConsentTerms } from "./ConsentTerms.tsx";
import { GiveScanConsentDocument } from "./GiveConsentDialog.generated.ts";

export interface ConsentDialogProps {
  /** The name of the organisation whose targets they are. */
  owner: string;
  targets: ListedTarget[];
  onClose: () => void;
}

export function GiveConsentDialog({ owner, targets, onClose }: ConsentDialogProps): ReactNode {
  const { project } = useScanningProject();
  // Held still, so that a target cannot slip into the list after it has been read.
  const [shown] = useState(targets);
  return (
    <FormDialog
      wide
      title="Give consent"
      description="Your name, the time, these targets and these words are kept on record. You can withdraw consent at any time."
      done="Consent given"
      schema={giveConsentInput}
      initialValues={{ projectId: project.id, targetIds: shown.map(({ id }) => id), agreed: false }}
      onSubmit={useAction(GiveScanConsentDocument)}
      onClose={onClose}
    >
      <ConsentTerms targets={shown} wording={consentWording(targetedKindOf(project), owner)} />
    </FormDialog>
  );
}
