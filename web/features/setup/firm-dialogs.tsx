import { useField } from "formik";
import type { ReactNode } from "react";
import { bankDetailsInput, legalDetailsInput, vatDetailsInput } from "#domain/setup";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { CheckboxField, TextAreaField, TextField } from "#web/ui/form/fields.tsx";
import {
  type FirmFragment,
  SaveBankDetailsDocument,
  SaveLegalDetailsDocument,
  SaveVatDetailsDocument,
} from "./firm-dialogs.generated.ts";

export interface FirmDialogProps {
  firm: FirmFragment;
  onClose: () => void;
}

export function LegalDialog({ firm, onClose }: FirmDialogProps): ReactNode {
  return (
    <FormDialog
      title="Save legal details"
      done="Legal details saved"
      schema={legalDetailsInput}
      initialValues={{
        legalName: firm.legal_name ?? "",
        companyNumber: firm.company_number ?? "",
        address: firm.registered_address ?? "",
      }}
      onSubmit={useAction(SaveLegalDetailsDocument)}
      onClose={onClose}
    >
      <TextField name="legalName" label="Registered name" />
      <TextField name="companyNumber" label="Company number (optional)" />
      <TextAreaField name="address" label="Registered address" />
    </FormDialog>
  );
}

function VatNumberField(): ReactNode {
  const [{ value: isRegistered }] = useField<boolean>("isRegistered");
  return isRegistered && <TextField name="vatNumber" label="VAT number" />;
}

export function VatDialog({ firm, onClose }: FirmDialogProps): ReactNode {
  return (
    <FormDialog
      title="Save VAT details"
      done="VAT details saved"
      schema={vatDetailsInput}
      initialValues={{
        isRegistered: firm.is_vat_registered ?? true,
        vatNumber: firm.vat_number ?? "",
      }}
      onSubmit={useAction(SaveVatDetailsDocument)}
      onClose={onClose}
    >
      <CheckboxField name="isRegistered" label="The firm is registered for VAT" />
      <VatNumberField />
    </FormDialog>
  );
}

export function BankDialog({ firm, onClose }: FirmDialogProps): ReactNode {
  return (
    <FormDialog
      title="Save bank details"
      done="Bank details saved"
      schema={bankDetailsInput}
      initialValues={{
        accountName: firm.bank_account_name ?? firm.legal_name ?? "",
        sortCode: firm.bank_sort_code ?? "",
        accountNumber: firm.bank_account_number ?? "",
      }}
      onSubmit={useAction(SaveBankDetailsDocument)}
      onClose={onClose}
    >
      <TextField name="accountName" label="Name on the account" />
      <TextField name="sortCode" label="Sort code" inputMode="numeric" />
      <TextField name="accountNumber" label="Account number" inputMode="numeric" />
    </FormDialog>
  );
}
