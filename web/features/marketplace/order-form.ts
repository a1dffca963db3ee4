import { useState } from "react";
import { type AnyObjectSchema, number } from "yup";
import { type OfferedProduct, type TypedAnswers, answersSchema } from "#domain/catalogue";
import { quantityProblem, typedAnswers } from "#domain/catalogue";
import { type Day, REQUIRED, dayField, dayOf } from "#domain/common";
import { startProblem } from "#domain/orders";
import type { Arrangement } from "#domain/pricing";
import { newKey } from "#web/lib/new-key.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";

export interface OrderValues extends Arrangement {
  /** New each time that the page opens, so that sending it twice makes one order. */
  key: string;
  handle: string;
  quantity: string;
  startsOn: Day;
  purchaseOrder: string;
  answers: TypedAnswers;
}

export function useFirstValues(product: OfferedProduct): OrderValues {
  const url = useUrlState();
  const asked = url.get("quantity");
  const [values] = useState<OrderValues>(() => ({
    key: newKey(),
    handle: product.handle,
    quantity: quantityProblem(product, Number(asked)) ? String(product.leastQuantity) : asked,
    billingPeriod: url.oneOf("period", ["MONTHLY"]) ?? "ANNUALLY",
    paymentOption: url.oneOf("payment", ["Monthly"]) ?? "Upfront",
    startsOn: dayOf(new Date()),
    purchaseOrder: "",
    answers: typedAnswers(product.questions),
  }));
  return values;
}

/** An action's schema, with the check of quantity that the server makes against the catalogue. */
export function withQuantityOf(product: OfferedProduct, schema: AnyObjectSchema): AnyObjectSchema {
  const quantity = number()
    .typeError("Enter a whole number")
    .required(REQUIRED)
    .test("sold", (count, { createError }) => {
      const message = count === undefined ? undefined : quantityProblem(product, count);
      return message === undefined || createError({ message });
    });
  return schema.shape({ quantity });
}

/** The same, with its checks of the answers and the start date. */
export function orderSchema(product: OfferedProduct, schema: AnyObjectSchema): AnyObjectSchema {
  const startsOn = dayField().test("range", (day, { createError }) => {
    const message = day ? startProblem(day, dayOf(new Date())) : undefined;
    return message === undefined || createError({ message });
  });
  const answers = answersSchema(product.questions);
  return withQuantityOf(product, schema).shape({ startsOn, answers });
}
