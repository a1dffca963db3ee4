import { useFormikContext } from "formik";
import type { ReactNode } from "react";
import { LeaveGuard } from "../LeaveGuard.tsx";

/** Inside a form: asks before the page is left with a change that is not being saved. */
export function FormLeaveGuard(): ReactNode {
  const { dirty, isSubmitting } = useFormikContext();
  return <LeaveGuard isUnsaved={dirty && !isSubmitting} />;
}
