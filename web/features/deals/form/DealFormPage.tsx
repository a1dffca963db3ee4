import { Box, Button, Group } from "@mantine/core";
import { useFormikContext } from "formik";
import { type ReactNode, useState } from "react";
import { Link, useNavigate, useParams } from "react-router-dom";
import { DEMOS, createDealInput, dealPath, dealsPath, editProblem } from "#domain/deals";
import { useCatalogue } from "#web/features/catalogue/index.ts";
import { FieldGroup } from "#web/features/organisations/index.ts";
import { useFlag, useSession } from "#web/lib/session.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { together, useRead } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { FormLeaveGuard } from "#web/ui/form/FormLeaveGuard.tsx";
import { DateField, SelectField, TextAreaField, TextField } from "#web/ui/form/fields.tsx";
import { type Deal, WithDeal } from "../WithDeal.tsx";
import { CompanyFields } from "./CompanyFields.tsx";
import { ProductFields } from "./ProductFields.tsx";
import {
  CreateDealDocument,
  DealSellersDocument,
  type DealSellersQuery,
  UpdateDealDocument,
} from "./form.generated.ts";
import { type DealValues, valuesOf } from "./values.ts";

const DEMO_OPTIONS = Object.entries(DEMOS).map(([value, label]) => ({ value, label }));

function OpportunityFields({ sellers, deal }: DealSellersQuery & { deal?: Deal }): ReactNode {
  const owners = sellers.map((each) => ({
    value: each.user_id ?? "",
    label: each.full_name ?? "",
  }));
  if (deal && !owners.some(({ value }) => value === deal.owner_id)) {
    owners.push({ value: deal.owner_id, label: `${deal.deal_owner} (has left)` });
  }
  return (
    <div>
      <FieldGroup legend="Opportunity">
        <TextField name="dealName" label="Deal name" autoComplete="off" />
        <SelectField name="ownerId" label="Owner" options={owners} />
        <DateField name="expectedCloseOn" label="Expected close" />
        <SelectField name="demo" label="Is a demo needed?" options={DEMO_OPTIONS} />
      </FieldGroup>
      <TextAreaField
        name="description"
        label="Description (optional)"
        description="What they need, why now, and how far you have got."
      />
    </div>
  );
}

function DraftButtons(): ReactNode {
  const { values, setFieldValue, submitForm, isSubmitting } = useFormikContext<DealValues>();
  const send = async (submit: boolean): Promise<void> => {
    await setFieldValue("submit", submit, false);
    await submitForm();
  };
  const propsFor = (submit: boolean): object => ({
    loading: isSubmitting && values.submit === submit,
    disabled: isSubmitting && values.submit !== submit,
    onClick: () => void send(submit),
  });
  return (
    <>
      <Button {...propsFor(true)}>Submit for approval</Button>
      <Button variant="default" {...propsFor(false)}>
        Save draft
      </Button>
    </>
  );
}

function useSave(deal: Deal | undefined): (values: DealValues) => Promise<void> {
  const { role } = useSession();
  const navigate = useNavigate();
  const create = useAction(CreateDealDocument);
  const update = useAction(UpdateDealDocument);
  return async (values) => {
    const details = createDealInput.validateSync(values);
    const { dealId } = deal
      ? (await update({ ...details, dealId: deal.id, version: deal.version })).updateDeal
      : (await create(details)).createDeal;
    const isSubmitted = values.submit && (deal?.status ?? "draft") === "draft";
    toastSuccess(isSubmitted ? "Deal submitted" : "Deal saved");
    await navigate(dealPath(role, dealId));
  };
}

function DealForm({ deal, backTo }: { deal?: Deal; backTo: string }): ReactNode {
  const { userId } = useSession();
  const save = useSave(deal);
  return (
    <Loaded result={together(useCatalogue(), useRead(DealSellersDocument, {}))}>
      {({ products, sellers }) => (
        <Form schema={createDealInput} initialValues={valuesOf(deal, userId)} onSubmit={save}>
          {deal?.status === "approved" && (
            <Notice colour="orange">
              Changing the company's name, domain or number ends its protection, and sends the deal
              back for approval.
            </Notice>
          )}
          <Panel>
            <CompanyFields isNew={!deal} />
            <OpportunityFields sellers={sellers} deal={deal} />
          </Panel>
          <Panel title="Products">
            <ProductFields offered={products} saved={deal?.products ?? []} />
          </Panel>
          <Group gap="xs">
            {deal && deal.status !== "draft" ? (
              <SubmitButton>Save changes</SubmitButton>
            ) : (
              <DraftButtons />
            )}
            <Button variant="subtle" component={Link} to={backTo}>
              Cancel
            </Button>
          </Group>
          <FormLeaveGuard />
        </Form>
      )}
    </Loaded>
  );
}

function DealEditor({ latest }: { latest?: Deal }): ReactNode {
  const { role } = useSession();
  // Held as it was opened, so that the server can tell when someone else has changed it.
  const [deal] = useState(latest);
  const hasEditFlag = useFlag("edit-deal");
  const problem = deal && editProblem(deal.status, hasEditFlag);
  const back = deal
    ? { to: dealPath(role, deal.id), label: deal.deal_name }
    : { to: dealsPath(role), label: "Deals" };
  const isDraft = (deal?.status ?? "draft") === "draft";
  return (
    <>
      <PageHeader
        title={deal ? "Edit deal" : "Register a deal"}
        description={isDraft && "A draft needs only the company's name and the deal's."}
        back={back}
      />
      <Box maw={820}>
        {problem ? (
          <Notice colour="orange">{problem}</Notice>
        ) : (
          <DealForm deal={deal} backTo={back.to} />
        )}
      </Box>
    </>
  );
}

export default function DealFormPage(): ReactNode {
  return useParams().deal ? (
    <WithDeal>{(deal) => <DealEditor latest={deal} />}</WithDeal>
  ) : (
    <DealEditor />
  );
}
