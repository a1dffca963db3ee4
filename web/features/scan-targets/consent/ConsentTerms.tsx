import type { ReactNode } from "react";
import type { ConsentToGive } from "#domain/scan-targets";
import { Statements } from "#web/ui/Statements.tsx";
import { CheckboxField } from "#web/ui/form/fields.tsx";
import { TargetNames } from "../TargetNames.tsx";

/** The body of a consent form, signed in or by link. */
export function ConsentTerms({
  targets,
  wording,
}: Pick<ConsentToGive, "targets" | "wording">): ReactNode {
  return (
    <>
      <TargetNames values={targets.map(({ value }) => value)} />
      <Statements statements={wording} />
      <CheckboxField name="agreed" label="I agree to these statements" />
    </>
  );
}
