import { Group, List, SimpleGrid, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { countOf } from "#domain/common";
import { WHAT_IS_KEPT, erasureInput } from "#domain/organisation-data";
import { useAction } from "#web/lib/use-action.ts";
import { useReadAt } from "#web/lib/use-live.ts";
import { DialogButton } from "#web/ui/DialogButton.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { TextAreaField, TextField } from "#web/ui/form/fields.tsx";
import {
  EraseOrganisationDocument,
  ErasurePreviewDocument,
  type ErasurePreviewQuery,
} from "./ErasurePanel.generated.ts";
import { TableCounts } from "./TableCounts.tsx";

export interface Erasable {
  id: string;
  name: string;
  state: string;
}

type Preview = ErasurePreviewQuery["erasurePreview"];

function whatGoes({ erased, people, chargesDropped }: Preview): string[] {
  const rowsOf = (name: string): number => erased.find(({ table }) => table === name)?.rows ?? 0;
  return [
    `${countOf(rowsOf("project"), "project")}, with their answers, findings and reports.`,
    `${countOf(rowsOf("certificate"), "certificate")}. Their public pages stop working.`,
    `${countOf(rowsOf("file"), "file")}, and every stored secret.`,
    `${countOf(people, "person", "people")}, with their sign-in accounts.`,
    `${countOf(rowsOf("deal_registration"), "deal")} and ${countOf(rowsOf("quote"), "quote")}.`,
    `${countOf(chargesDropped, "charge")} that it has not been invoiced for, and never will be.`,
  ];
}

function whatStays({ peopleKept, invoicesKept }: Preview): string[] {
  return [
    `${countOf(peopleKept, "person", "people")} with a role in another organisation.`,
    `${countOf(invoicesKept, "invoice or credit note", "invoices and credit notes")} issued to it.`,
    ...WHAT_IS_KEPT,
  ];
}

function Points({ title, points }: { title: string; points: string[] }): ReactNode {
  return (
    <div>
      <Title order={3} mb="xs">
        {title}
      </Title>
      <List size="sm" spacing={4}>
        {points.map((point) => (
          <List.Item key={point}>{point}</List.Item>
        ))}
      </List>
    </div>
  );
}

function EraseDialog(props: { organisation: Erasable; onClose: () => void }): ReactNode {
  const { id, name } = props.organisation;
  return (
    <FormDialog
      dangerous
      title="Erase for good"
      description={`This erases ${name} and cannot be undone. Export its data first if it wants a copy.`}
      done="Erasure ordered"
      schema={erasureInput}
      initialValues={{ organisationId: id, name: "", reason: "" }}
      onSubmit={useAction(EraseOrganisationDocument)}
      onClose={props.onClose}
    >
      <TextField name="name" label="Its name" description={`Type ${name}`} autoComplete="off" />
      <TextAreaField name="reason" label="Reason" description="It is kept, so name nobody in it" />
    </FormDialog>
  );
}

export function ErasurePlan({ organisation }: { organisation: Erasable }): ReactNode {
  const variables = { organisationId: organisation.id };
  return (
    <Panel title="Erasure" description="Removes the organisation's data for good.">
      <Loaded result={useReadAt(organisation.state, ErasurePreviewDocument, variables)}>
        {({ erasurePreview: preview }) => (
          <>
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              <Points title="What goes" points={whatGoes(preview)} />
              <Points title="What is kept" points={whatStays(preview)} />
            </SimpleGrid>
            <details>
              <summary>Every kind of record that goes</summary>
              <TableCounts counts={preview.erased} />
            </details>
            <details>
              <summary>Names that are removed from others' notes and notifications</summary>
              <Text size="sm" mt="xs">
                {preview.names.join(", ")}
              </Text>
            </details>
            {preview.obstacle ? (
              <Notice colour="blue" title="It cannot be erased now">
                {preview.obstacle}
              </Notice>
            ) : (
              <Group>
                <DialogButton label="Erase this organisation">
                  {(close) => <EraseDialog organisation={organisation} onClose={close} />}
                </DialogButton>
              </Group>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
