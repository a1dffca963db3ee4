import { Modal, type ModalProps } from "@mantine/core";
import type { ReactNode } from "react";
import { useFocusReturn } from "#web/lib/use-focus-return.ts";

/** Render it only while it is open. The focus then goes back to whatever opened it. */
export function Dialog(props: Omit<ModalProps, "opened">): ReactNode {
  useFocusReturn();
  return <Modal opened padding="lg" returnFocus={false} {...props} />;
}
