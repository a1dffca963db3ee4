import type { Updateable } from "kysely";
import { type Context, defineAction } from "#actions/common";
import { bankDetailsInput, legalDetailsInput, vatDetailsInput } from "#domain/setup";
import type { FirmChange } from "../generated/actions.ts";
import type { Tables } from "../generated/tables.ts";

function save({ tx }: Context, changes: Updateable<Tables["firm_detail"]>): Promise<FirmChange> {
  return tx
    .updateTable("firm_detail")
    .set(changes)
    .returning("id as firmDetailId")
    .executeTakeFirstOrThrow();
}

export const saveLegalDetails = defineAction(legalDetailsInput, (context, input) =>
  save(context, {
    legal_name: input.legalName,
    company_number: input.companyNumber,
    registered_address: input.address,
  }),
);

export const saveVatDetails = defineAction(vatDetailsInput, (context, input) =>
  save(context, { is_vat_registered: input.isRegistered, vat_number: input.vatNumber }),
);

export const saveBankDetails = defineAction(bankDetailsInput, (context, input) =>
  save(context, {
    bank_account_name: input.accountName,
    bank_sort_code: input.sortCode,
    bank_account_number: input.accountNumber,
  }),
);
