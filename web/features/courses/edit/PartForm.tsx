import { Button, Group, Text } from "@mantine/core";
import { type FormikValues } from "formik";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import type { AnyObjectSchema } from "yup";
import { Refusal } from "#domain/common";
import { type Described, changedFields } from "#domain/courses";
import { toastSuccess } from "#web/lib/toast.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { FormLeaveGuard } from "#web/ui/form/FormLeaveGuard.tsx";
import { StartPreviewButton } from "../admin/StartPreviewButton.tsx";
import { coursePath } from "../paths.ts";
import type { Course, Version } from "../versions.ts";
import { Colleague } from "./Colleague.tsx";

function NoPreview({ course }: { course: Course }): ReactNode {
  if (!course.live) {
    return (
      <Notice role="alert" colour="orange" title="Someone has discarded this course">
        It can no longer be saved. Copy anything that you want to keep.
      </Notice>
    );
  }
  return (
    <Notice role="alert" colour="orange" title="There is no preview to save this in">
      <Text size="sm" mb="xs">
        Start one, then save. What you have typed stays here.
      </Text>
      <StartPreviewButton courseId={course.id} />
    </Notice>
  );
}

interface Props<Values> {
  course: Course;
  noun: string;
  schema: AnyObjectSchema;
  /** The part as it is stored now. A new or a removed one has none. */
  current: Values | undefined;
  blank: Values;
  describe: (values: Values) => Described;
  save: (values: Values, preview: Version) => Promise<unknown>;
  children: ReactNode;
}

export function PartForm<Values extends FormikValues>(props: Props<Values>): ReactNode {
  const { course, noun, current, describe } = props;
  const { preview } = course;
  const navigate = useNavigate();
  const [initialValues] = useState(current ?? props.blank);
  const [base, setBase] = useState(current);

  const submit = async (values: Values): Promise<void> => {
    if (!preview) throw new Refusal("There is no preview to save this in.");
    if (base && current && changedFields(describe(base), describe(current)).length > 0) {
      throw new Refusal(`Someone has changed this ${noun}. Combine or discard your changes first.`);
    }
    await props.save(values, preview);
    toastSuccess("Saved in the preview");
    await navigate(coursePath(course.id));
  };
  return (
    <Form schema={props.schema} initialValues={initialValues} onSubmit={submit}>
      <FormLeaveGuard />
      {!preview && <NoPreview course={course} />}
      {preview && base && (
        <Colleague
          noun={noun}
          describe={describe}
          base={base}
          current={current}
          onSeen={() => setBase(current)}
        />
      )}
      <Panel title={`The ${noun}`}>{props.children}</Panel>
      <Group gap="xs">
        <SubmitButton>Save in the preview</SubmitButton>
        <Button component={Link} to={coursePath(course.id)} variant="default">
          Cancel
        </Button>
      </Group>
    </Form>
  );
}
