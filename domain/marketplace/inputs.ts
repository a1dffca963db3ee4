import { type InferType, mixed, number, object, string } from "yup";
import type { TypedAnswers } from "#domain/catalogue";
import { REQUIRED, SELECT_AN_OPTION } from "#domain/common";
import { dayField, lineField, noteField, uuidField } from "#domain/common";
import { optionalText } from "#domain/organisations";
import { payByField } from "#domain/payments";
import { BILLING_PERIODS, type BillingPeriod, PAYMENT_OPTIONS, moneyField } from "#domain/pricing";

const PERIODS = Object.keys(BILLING_PERIODS) as BillingPeriod[];

const NOT_A_COUNT = "Enter a whole number";

const ofProduct = {
  handle: lineField(),
  quantity: number().typeError(NOT_A_COUNT).required(REQUIRED).integer(NOT_A_COUNT),
};

const note = noteField()
  .transform((text: string | null) => text || null)
  .notRequired();

/** What a partner's request and a customer's purchase both say. */
const orderDetails = object({
  ...ofProduct,
  key: uuidField(),
  billingPeriod: string().required(SELECT_AN_OPTION).oneOf(PERIODS, SELECT_AN_OPTION),
  paymentOption: string().required(SELECT_AN_OPTION).oneOf(PAYMENT_OPTIONS, SELECT_AN_OPTION),
  startsOn: dayField(),
  purchaseOrder: optionalText(100),
  answers: mixed<TypedAnswers>().nullable(),
  // Only ever compared with the catalogue's.
  shownPence: number().integer().nullable(),
});
export type OrderDetails = InferType<typeof orderDetails>;

export const requestSubscriptionInput = orderDetails.shape({ organisationId: uuidField() });

export const buyProductInput = orderDetails.shape({ payBy: payByField() });

export const requestInput = object({ requestId: uuidField() });

export const approveRequestInput = requestInput.shape({
  pricePence: moneyField().notRequired(),
  note,
});

export const declineRequestInput = requestInput.shape({ reason: noteField() });

export const confirmPriceInput = requestInput.shape({ payBy: payByField() });

export const askForQuoteInput = object({ ...ofProduct, note });

export const enquiryInput = object({ enquiryId: uuidField() });
