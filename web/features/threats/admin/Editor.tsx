import { Group, SimpleGrid } from "@mantine/core";
import { useFormikContext } from "formik";
import { type ReactNode, useRef, useState } from "react";
import { Navigate } from "react-router-dom";
import { type DisplayStatus, formatCount } from "#domain/common";
import {
  ADMIN_THREATS_PATH,
  ARTICLE_LIMITS,
  THREAT_CATEGORIES,
  threatContentInput,
  threatPath,
} from "#domain/threats";
import { BusyButton } from "#web/ui/BusyButton.tsx";
import { LeaveGuard } from "#web/ui/LeaveGuard.tsx";
import { optionsOf } from "#web/ui/ListControls.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { Form } from "#web/ui/form/Form.tsx";
import { SelectField, TextAreaField, TextField } from "#web/ui/form/fields.tsx";
import { Conflict } from "./Conflict.tsx";
import { Preview } from "./Preview.tsx";
import { StandingButton } from "./StandingButton.tsx";
import { useSave } from "./use-save.ts";
import {
  type Article,
  type Base,
  FIELD_LABELS,
  type Values,
  baseOf,
  changedFields,
} from "./values.ts";

const PUBLISHED: DisplayStatus = { label: "Published", colour: "green" };
const DRAFT: DisplayStatus = { label: "Draft", colour: "grey" };

function Fields(): ReactNode {
  return (
    <>
      <TextField name="title" label={FIELD_LABELS.title} />
      <SelectField
        name="category"
        label={FIELD_LABELS.category}
        options={optionsOf(THREAT_CATEGORIES)}
      />
      <TextAreaField
        name="summary"
        label={FIELD_LABELS.summary}
        description={`Shown in lists and mail. Up to ${ARTICLE_LIMITS.summary} characters.`}
      />
      <TextAreaField
        name="body"
        label={FIELD_LABELS.body}
        description={`Markdown, up to ${formatCount(ARTICLE_LIMITS.body)} characters. Images are left out, and HTML shows as text.`}
        maxRows={24}
      />
      <TextField name="sourceName" label={`${FIELD_LABELS.sourceName} (optional)`} />
      <TextField name="sourceUrl" label={`${FIELD_LABELS.sourceUrl} (optional)`} />
    </>
  );
}

interface ButtonsProps {
  base: Base;
  isPublished: boolean;
  onChoose: (andPublish: boolean) => void;
}

function Buttons({ base, isPublished, onChoose }: ButtonsProps): ReactNode {
  const { values, isSubmitting } = useFormikContext<Values>();
  return (
    <Group gap="xs">
      <BusyButton
        type="submit"
        variant={isPublished ? "filled" : "default"}
        loading={isSubmitting}
        onClick={() => onChoose(false)}
      >
        {isPublished ? "Save changes" : "Save draft"}
      </BusyButton>
      {!isPublished && (
        <BusyButton type="submit" loading={isSubmitting} onClick={() => onChoose(true)}>
          Publish
        </BusyButton>
      )}
      <LeaveGuard isUnsaved={!isSubmitting && changedFields(base.values, values).length > 0} />
    </Group>
  );
}

function descriptionOf(article: Article | undefined): string | undefined {
  if (article?.slug)
    return `Its address is ${threatPath(article.slug)}, whatever its title becomes.`;
  if (!article?.is_imported) return undefined;
  return "These are the source's words. Check them, and that you may use them, before you publish.";
}

/** `article` is the stored one as it is now: missing if it is new, or has been deleted. */
export function Editor({ article }: { article: Article | undefined }): ReactNode {
  const [opened] = useState(article);
  const [base, setBase] = useState(baseOf(article));
  const [isDeletedHere, setDeletedHere] = useState(false);
  const andPublish = useRef(false);
  const save = useSave(article, base, setBase);
  if (isDeletedHere) return <Navigate to={ADMIN_THREATS_PATH} />;

  const isPublished = article?.is_published ?? false;
  const list = `${ADMIN_THREATS_PATH}?show=${isPublished ? "published" : "drafts"}`;
  return (
    <>
      <PageHeader
        title={opened ? "Edit article" : "New article"}
        description={descriptionOf(article)}
        back={{ to: list, label: "Threats" }}
        badge={article && <StatusBadge status={isPublished ? PUBLISHED : DRAFT} />}
        actions={
          article && <StandingButton article={article} onDeleted={() => setDeletedHere(true)} />
        }
      />
      <Form
        schema={threatContentInput}
        initialValues={base.values}
        onSubmit={(values) => save(values, andPublish.current)}
      >
        {opened && !article && (
          <Notice role="alert" colour="orange" title="This draft has been deleted">
            Your text is still here. Saving it makes a new article.
          </Notice>
        )}
        {article && <Conflict base={base} latest={article} onSettled={setBase} />}
        <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg" style={{ alignItems: "start" }}>
          <Panel>
            <Fields />
            <Buttons
              base={base}
              isPublished={isPublished}
              onChoose={(choice) => (andPublish.current = choice)}
            />
          </Panel>
          <Preview />
        </SimpleGrid>
      </Form>
    </>
  );
}
