import { type ButtonProps, Stack } from "@mantine/core";
import { Formik, Form as FormikForm, type FormikValues, useFormikContext } from "formik";
import { type ReactNode, createContext, use, useId, useState } from "react";
import type { AnyObjectSchema } from "yup";
import { messageOf } from "#web/lib/errors.ts";
import { BusyButton } from "../BusyButton.tsx";
import { ErrorSummary, type Problem } from "./ErrorSummary.tsx";

const FormId = createContext("");

export function useFieldId(name: string): string {
  return `${use(FormId)}-${name}`;
}

/** Each message with its field's name, which for a field in a list is like "choices.0.label". */
function messagesIn(errors: unknown, path: string[] = []): [string, string][] {
  if (typeof errors === "string") return [[path.join("."), errors]];
  return Object.entries(errors ?? {}).flatMap(([name, each]) => messagesIn(each, [...path, name]));
}

function FormProblems({ failure }: { failure: string | undefined }): ReactNode {
  const { errors, submitCount, isSubmitting } = useFormikContext<Record<string, unknown>>();
  const formId = use(FormId);
  const problems: Problem[] = messagesIn(errors).map(([name, message]) => {
    const fieldId = `${formId}-${name}`;
    const label = document.getElementById(fieldId)?.dataset.label;
    return { fieldId, message: label ? `${label}: ${message}` : message };
  });
  if (failure && problems.length === 0) problems.push({ message: failure });
  return <ErrorSummary problems={isSubmitting ? [] : problems} attempt={submitCount} />;
}

export interface FormProps<Values> {
  /** The same schema that the server runs. */
  schema: AnyObjectSchema;
  initialValues: Values;
  /** If it throws, the error is shown and what was typed stays. */
  onSubmit: (values: Values) => Promise<unknown>;
  resetOnSuccess?: boolean;
  children: ReactNode;
}

export function Form<Values extends FormikValues>(props: FormProps<Values>): ReactNode {
  const [failure, setFailure] = useState<string>();
  return (
    <FormId value={useId()}>
      <Formik
        initialValues={props.initialValues}
        validationSchema={props.schema}
        validateOnBlur={false}
        validateOnChange={false}
        onSubmit={async (values, { resetForm }) => {
          setFailure(undefined);
          try {
            await props.onSubmit(values);
            if (props.resetOnSuccess) resetForm();
          } catch (error) {
            setFailure(messageOf(error));
          }
        }}
      >
        <FormikForm noValidate>
          <Stack>
            <FormProblems failure={failure} />
            {props.children}
          </Stack>
        </FormikForm>
      </Formik>
    </FormId>
  );
}

export function SubmitButton(props: ButtonProps): ReactNode {
  return (
    <BusyButton
      type="submit"
      w="fit-content"
      loading={useFormikContext().isSubmitting}
      {...props}
    />
  );
}
