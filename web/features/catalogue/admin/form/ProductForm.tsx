import { Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import { fieldChanges, productSchema, readProduct } from "#domain/catalogue";
import { Refusal } from "#domain/common";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { FormLeaveGuard } from "#web/ui/form/FormLeaveGuard.tsx";
import { StartPreviewButton } from "../StartPreviewButton.tsx";
import { SaveCatalogueProductDocument } from "../admin.generated.ts";
import { CATALOGUE_PATH, type SavedProduct, type Version } from "../versions.ts";
import { Colleague } from "./Colleague.tsx";
import { PartFields, QuestionListFields } from "./ContentFields.tsx";
import { PriceFields } from "./PriceFields.tsx";
import { WordFields } from "./WordFields.tsx";
import { type ProductValues, toValues } from "./values.ts";

function NoPreview({ live }: { live: Version }): ReactNode {
  return (
    <Notice role="alert" colour="orange" title="There is no preview to save this in">
      <Text size="sm" mb="xs">
        Start one, then save. What you have typed stays here.
      </Text>
      <StartPreviewButton live={live} />
    </Notice>
  );
}

interface Props {
  /** As it was when the page opened. Undefined for a new product. */
  opened: SavedProduct | undefined;
  preview: Version | undefined;
  live: Version;
}

export function ProductForm({ opened, preview, live }: Props): ReactNode {
  const save = useAction(SaveCatalogueProductDocument);
  const navigate = useNavigate();
  const [initialValues] = useState(() => toValues(opened));
  const [base, setBase] = useState(opened);
  const current = preview?.products.find(({ handle }) => handle === opened?.handle);

  const submit = async (values: ProductValues): Promise<void> => {
    if (!preview) throw new Refusal("Start a preview first.");
    // An edit that has not been seen leaves the earlier id, which the server refuses.
    const hasUnseenEdit = current && fieldChanges(base, current).length > 0;
    await save({
      previewId: preview.id,
      productId: (hasUnseenEdit ? base : current)?.id,
      product: readProduct(values),
    });
    toastSuccess("Saved in the preview");
    await navigate(CATALOGUE_PATH);
  };
  return (
    <Form schema={productSchema} initialValues={initialValues} onSubmit={submit}>
      <FormLeaveGuard />
      {preview ? (
        <Colleague base={base} current={current} onSeen={() => setBase(current)} />
      ) : (
        <NoPreview live={live} />
      )}
      <WordFields isNew={!opened} />
      <PriceFields products={(preview ?? live).products} />
      <PartFields />
      <QuestionListFields />
      <Group gap="xs">
        <SubmitButton>Save in the preview</SubmitButton>
        <Button component={Link} to={CATALOGUE_PATH} variant="default">
          Cancel
        </Button>
      </Group>
    </Form>
  );
}
