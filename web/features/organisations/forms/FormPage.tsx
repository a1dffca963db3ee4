import { Box, Button, Group } from "@mantine/core";
import type { FormikValues } from "formik";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router-dom";
import { toastSuccess } from "#web/lib/toast.ts";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { Form, type FormProps, SubmitButton } from "#web/ui/form/Form.tsx";

interface Props<Values> extends FormProps<Values> {
  /** Names the effect, and is also the submit button's label. */
  title: string;
  back: { to: string; label: string };
  done: string;
  /** Resolves to the path to go on to. */
  onSubmit: (values: Values) => Promise<string>;
}

/** A form that is too long for a dialog. */
export function FormPage<Values extends FormikValues>(props: Props<Values>): ReactNode {
  const { title, back, done, children, ...form } = props;
  const navigate = useNavigate();
  const submit = async (values: Values): Promise<void> => {
    const path = await form.onSubmit(values);
    toastSuccess(done);
    await navigate(path);
  };
  return (
    <>
      <PageHeader title={title} back={back} />
      <Box maw={820}>
        <Panel>
          <Form {...form} onSubmit={submit}>
            {children}
            <Group gap="xs" mt="xs">
              <SubmitButton>{title}</SubmitButton>
              <Button variant="default" component={Link} to={back.to}>
                Cancel
              </Button>
            </Group>
          </Form>
        </Panel>
      </Box>
    </>
  );
}
