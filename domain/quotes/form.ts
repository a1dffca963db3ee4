import { type AnyObjectSchema, type StringSchema, lazy, object } from "yup";
import {
  type OfferedProduct,
  type TypedAnswers,
  answersSchema,
  costOf,
  listPriceOf,
  quantityProblem,
  typedAnswers,
} from "#domain/catalogue";
import { type Day, dayField, isDay, uuidField } from "#domain/common";
import { startProblem } from "#domain/orders";
import type { Tier } from "#domain/organisations";
import { type Arrangement, type BasisPoints, type Pence, parseMoney } from "#domain/pricing";
import type { Unit } from "#domain/subscriptions";
import { expiryProblem } from "./dates.ts";
import { quantityField, quoteContent, quoteLineInput, quoteLines } from "./inputs.ts";
import { type QuoteLine, standingCost, suggestedRetail } from "./lines.ts";

/** A line as the builder holds it. A number that could not be read stays as its text. */
export interface TypedLine {
  handle: string;
  quantity: number | string;
  retailPence: Pence | string;
  answers: TypedAnswers;
}

export interface TypedQuote extends Arrangement {
  clientId: string;
  lines: TypedLine[];
  startsOn: string;
  expiresOn: string;
  coveringNote: string;
}

/** What the builder prices with. */
export interface PriceList {
  products: OfferedProduct[];
  tier: Tier;
  /** The saved lines, which hold any cost that an admin has set. */
  earlier: QuoteLine[];
}

export function productIn({ products }: PriceList, handle: string): OfferedProduct | undefined {
  return products.find((product) => product.handle === handle);
}

/** The cost that the server will give a line. Undefined while its quantity is not one that is sold. */
export function priceTyped(
  prices: PriceList,
  { handle, quantity }: Pick<TypedLine, "handle" | "quantity">,
): { cost: Pence; suggested: Pence } | undefined {
  const product = productIn(prices, handle);
  if (!product || typeof quantity !== "number") return undefined;
  const catalogueCostPence = costOf(product, quantity, prices.tier);
  const list = listPriceOf(product, quantity);
  if (catalogueCostPence === undefined || list === undefined) return undefined;
  const line = { handle, quantity, catalogueCostPence, isBespoke: product.isBespoke };
  const cost = standingCost(line, prices.earlier);
  return { cost, suggested: suggestedRetail(list, cost, prices.tier) };
}

const PEOPLE: Unit[] = ["users", "employees", "seats"];

/** A client's headcount, where it is a quantity in which the product is sold. */
export function headcountFor(
  product: OfferedProduct,
  headcount: number | null | undefined,
): number | undefined {
  if (!headcount || !PEOPLE.includes(product.unit)) return undefined;
  return quantityProblem(product, headcount) ? undefined : headcount;
}

export function newTypedLine(
  prices: PriceList,
  product: OfferedProduct,
  quantity = product.leastQuantity,
): TypedLine {
  const line = { handle: product.handle, quantity, answers: typedAnswers(product.questions) };
  return { ...line, retailPence: priceTyped(prices, line)?.suggested ?? "" };
}

export function parseQuantity(text: string): number | string {
  return /^\d{1,9}$/.test(text.trim()) ? Number(text) : text;
}

/** Reads "27.5" or "-10%". Nothing can be sold for less than nought. */
export function parseMarkUp(text: string): BasisPoints | undefined {
  const [, sign, digits] = /^(-?)(\d{1,4}(?:\.\d{1,2})?)\.?\s*%?$/.exec(text.trim()) ?? [];
  const hundredths = digits === undefined ? undefined : parseMoney(digits);
  if (hundredths === undefined || !sign) return hundredths;
  return hundredths > 10_000 ? undefined : -hundredths;
}

function lineSchema(product: OfferedProduct | undefined): AnyObjectSchema {
  if (!product) return quoteLineInput;
  const quantity = quantityField().test("sold", (value, { createError }) => {
    const message = Number.isInteger(value) ? quantityProblem(product, value) : undefined;
    return message === undefined || createError({ message });
  });
  return quoteLineInput.shape({ quantity, answers: answersSchema(product.questions) });
}

function dayWithout(problemOf: (day: Day) => string | undefined): StringSchema<string> {
  return dayField().test("in-range", (day, { createError }) => {
    const message = day && isDay(day) ? problemOf(day) : undefined;
    return message === undefined || createError({ message });
  });
}

/** The server's rules, with those that need the catalogue or the date, each at its own field. */
export function quoteFormSchema(prices: PriceList, today: Day): AnyObjectSchema {
  const line = lazy(({ handle }: TypedLine) => lineSchema(productIn(prices, handle)));
  return object({
    clientId: uuidField(),
    ...quoteContent.fields,
    lines: quoteLines.of(line),
    startsOn: dayWithout((day) => startProblem(day, today)).notRequired(),
    expiresOn: dayWithout((day) => expiryProblem(day, today)),
  });
}
