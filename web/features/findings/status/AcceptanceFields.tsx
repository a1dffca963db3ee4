import type { ReactNode } from "react";
import { dayOf, plusMonths } from "#domain/common";
import { type Acceptance, acceptanceInput } from "#domain/findings";
import type { FormProps } from "#web/ui/form/Form.tsx";
import { DateField, TextAreaField } from "#web/ui/form/fields.tsx";

const USUAL_MONTHS = 3;

export function acceptanceForm(
  reason?: string | null,
  until?: string | null,
): Pick<FormProps<Acceptance>, "schema" | "initialValues"> {
  const today = dayOf(new Date());
  return {
    schema: acceptanceInput(today),
    initialValues: {
      accepted_reason: reason ?? "",
      accepted_until: until ?? plusMonths(today, USUAL_MONTHS),
    },
  };
}

export function AcceptanceFields(): ReactNode {
  return (
    <>
      <TextAreaField
        name="accepted_reason"
        label="Reason"
        description="Why the risk can be lived with, and what limits it."
      />
      <DateField name="accepted_until" label="End date" description="At most a year from today." />
    </>
  );
}
