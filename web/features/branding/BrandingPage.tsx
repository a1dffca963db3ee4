import { Button, Group, SimpleGrid, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useFormikContext } from "formik";
import type { ReactNode } from "react";
import { type BrandColours, brandColoursInput, toColour } from "#domain/branding";
import { useSession } from "#web/lib/session.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { ConfirmDialog } from "#web/ui/form/FormDialog.tsx";
import {
  OwnBrandDocument,
  ResetBrandDocument,
  SaveBrandColoursDocument,
} from "./BrandingPage.generated.ts";
import { ColourField } from "./ColourField.tsx";
import { ContrastNotes } from "./ContrastNotes.tsx";
import { LogoPanel } from "./LogoPanel.tsx";
import { Preview } from "./Preview.tsx";

const FIELDS = [
  { name: "primary", label: "Primary colour", description: "Buttons, links and PDFs" },
  { name: "buttonText", label: "Button text colour", description: "The words on a button" },
  { name: "accent", label: "Accent colour", description: "Behind whatever is selected" },
  { name: "hover", label: "Hover colour", description: "Rings a button under the pointer" },
] as const;

function ColourFields({ onReset }: { onReset: (() => void) | undefined }): ReactNode {
  const { brand, group, orgName } = useSession();
  const { values, setFieldValue } = useFormikContext<BrandColours>();
  const draft = { ...brand, name: group === "partner" ? orgName : brand.name };
  // A colour that is half typed shows as the saved one.
  for (const { name } of FIELDS) draft[name] = toColour(values[name]) ?? brand[name];
  return (
    <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="xl">
      <Stack>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          {FIELDS.map((field) => (
            <ColourField key={field.name} {...field} shown={draft[field.name]} />
          ))}
        </SimpleGrid>
        <ContrastNotes
          colours={draft}
          onButtonText={(colour) => void setFieldValue("buttonText", colour)}
        />
        <Group gap="xs">
          <SubmitButton>Save colours</SubmitButton>
          {onReset && (
            <Button variant="default" onClick={onReset}>
              Reset to default
            </Button>
          )}
        </Group>
      </Stack>
      <Preview brand={draft} />
    </SimpleGrid>
  );
}

export default function BrandingPage(): ReactNode {
  const { brand, group, orgId, refresh } = useSession();
  const save = useAction(SaveBrandColoursDocument);
  const reset = useAction(ResetBrandDocument);
  const [isResetting, resetDialog] = useDisclosure();
  const { primary, buttonText, accent, hover } = brand;
  const saved = { primary, buttonText, accent, hover };
  const audience =
    group === "partner"
      ? "Your staff and your clients see these in the portal, in mail and in new PDFs."
      : "Everyone sees these, unless their partner has a brand of its own.";
  return (
    <Loaded result={useLive(OwnBrandDocument, { organisationId: orgId })}>
      {({ whitelabel_setting: [own] }) => (
        <>
          <Panel title="Colours" description={audience}>
            <Form
              key={JSON.stringify(saved)}
              schema={brandColoursInput}
              initialValues={saved}
              onSubmit={async (colours) => {
                await save(colours);
                toastSuccess("Colours saved");
                refresh();
              }}
            >
              <ColourFields onReset={own && resetDialog.open} />
            </Form>
          </Panel>
          <LogoPanel logoUrl={own?.logo_url} />
          {isResetting && (
            <ConfirmDialog
              title="Reset branding"
              description="This removes your logo and colours. PDFs already made stay as they are."
              done="Branding reset"
              dangerous
              onClose={resetDialog.close}
              run={() => reset({}).then(refresh)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
