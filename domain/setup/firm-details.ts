import { boolean, object, string } from "yup";
import { REQUIRED, lineField, noteField } from "#domain/common";

const VAT_WEIGHTS = [8, 7, 6, 5, 4, 3, 2];

function withoutSeparators(text: string | null | undefined): string | null {
  return text?.replace(/[\s.‐-―-]/g, "").toUpperCase() || null;
}

/** HMRC's check: older numbers sum to a multiple of 97, and newer ones do with 55 added. */
export function isVatNumber(text: string): boolean {
  const digits = /^(?:GB|XI)(\d{9})(?:\d{3})?$/.exec(text)?.[1];
  if (!digits || Number(digits) === 0) return false;
  const weighted = VAT_WEIGHTS.reduce((sum, weight, at) => sum + weight * Number(digits[at]), 0);
  const total = weighted + Number(digits.slice(7));
  return total % 97 === 0 || (total + 55) % 97 === 0;
}

export const legalDetailsInput = object({
  legalName: lineField(),
  companyNumber: string()
    .nullable()
    .transform((text: string | null) => withoutSeparators(text)?.replace(/^\d{6,7}$/, pad) ?? null)
    .matches(/^(?:\d\d|[A-Z]{2})\d{6}$/, "Enter 8 digits, or 2 letters and 6 digits"),
  address: noteField(),
});

/** Companies House writes leading zeros, which people and spreadsheets drop. */
function pad(digits: string): string {
  return digits.padStart(8, "0");
}

export const vatDetailsInput = object({
  isRegistered: boolean().required(REQUIRED),
  vatNumber: string()
    .nullable()
    .when("isRegistered", {
      is: true,
      then: (schema) =>
        schema
          .transform((text: string | null) => withoutSeparators(text)?.replace(/^\d/, "GB$&"))
          .required(REQUIRED)
          .test(
            "vat",
            "This is not a UK VAT number. Check it against your registration certificate",
            (text) => !text || isVatNumber(text),
          ),
      otherwise: (schema) => schema.transform(() => null).default(null),
    }),
});

export const bankDetailsInput = object({
  accountName: lineField(140),
  sortCode: string()
    .transform((text: string) => withoutSeparators(text)?.replace(/^(..)(..)(..)$/, "$1-$2-$3"))
    .required(REQUIRED)
    .matches(/^\d\d-\d\d-\d\d$/, "Enter the 6 digits of the sort code"),
  accountNumber: string()
    .transform(withoutSeparators)
    .required(REQUIRED)
    .matches(/^\d{8}$/, "Enter the 8 digits of the account number"),
});
