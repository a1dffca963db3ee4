import type { ReactNode } from "react";
import { useSession } from "#web/lib/session.ts";
import { SelectField, TextField } from "#web/ui/form/fields.tsx";
import { useProjectOptions } from "./choices.tsx";

export function ReportFields({ organisationId }: { organisationId: string }): ReactNode {
  const { role, userId } = useSession();
  const isAuditor = role === "auditor";
  const options = useProjectOptions(organisationId, isAuditor ? userId : undefined);
  return (
    <>
      <TextField name="title" label="Title" autoComplete="off" />
      <SelectField
        name="projectId"
        label={isAuditor ? "Project" : "Project (optional)"}
        description={
          isAuditor ? "One that is assigned to you" : "Its auditors can then read it too"
        }
        options={options}
      />
    </>
  );
}
