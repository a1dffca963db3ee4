import { Button, Group, Text } from "@mantine/core";
import type { FormikValues } from "formik";
import { type ReactNode } from "react";
import { object } from "yup";
import { toastSuccess } from "#web/lib/toast.ts";
import { Dialog } from "../Dialog.tsx";
import { Form, type FormProps, SubmitButton } from "./Form.tsx";

interface Props<Values> extends FormProps<Values> {
  /** Names the effect, and is also the submit button's label. */
  title: string;
  description?: string;
  /** The toast that confirms it. */
  done: string;
  dangerous?: boolean;
  /** For a form in two columns. */
  wide?: boolean;
  onClose: () => void;
}

/** Render it only while it is open, so that each opening starts afresh. */
export function FormDialog<Values extends FormikValues>(props: Props<Values>): ReactNode {
  const { title, description, done, dangerous, wide, onClose, children, ...form } = props;
  const submit = async (values: Values): Promise<void> => {
    await form.onSubmit(values);
    toastSuccess(done);
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose} closeOnClickOutside={false} size={wide ? "xl" : "md"}>
      <Form {...form} onSubmit={submit}>
        {description && <Text size="sm">{description}</Text>}
        {children}
        <Group justify="flex-end" gap="xs" mt="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <SubmitButton color={dangerous ? "red.9" : undefined}>{title}</SubmitButton>
        </Group>
      </Form>
    </Dialog>
  );
}

type ConfirmProps = Pick<Props<object>, "title" | "description" | "done" | "dangerous" | "onClose">;

/** Asks before an action that needs no input. */
export function ConfirmDialog({
  run,
  ...dialog
}: ConfirmProps & { run: () => Promise<unknown> }): ReactNode {
  return (
    <FormDialog {...dialog} schema={object()} initialValues={{}} onSubmit={run}>
      {null}
    </FormDialog>
  );
}
