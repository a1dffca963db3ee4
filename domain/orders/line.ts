import { type Part, type Product, priceOf, quantityProblem } from "#domain/catalogue";
import { refuseIf } from "#domain/common";
import type { Tier } from "#domain/organisations";
import { MOST_PENCE, type Pence, formatMoney, sumOf } from "#domain/pricing";

export interface ProductAnswer {
  question: string;
  answer: string;
}
export type ProductAnswers = ProductAnswer[];

/** One product as it is sold. It holds all that it needs, so the catalogue can change under it. */
export interface OrderLine extends Pick<
  Product,
  "handle" | "name" | "term" | "unit" | "parts" | "setupFeePence"
> {
  quantity: number;
  /** What the client pays for a year, or for the whole of a one-off, before VAT. */
  retailPence: Pence;
  /** What the partner pays for the same. */
  costPence: Pence;
  answers: ProductAnswers;
}

/** A product at its list price and at a tier's cost. */
export function lineFor(product: Product, quantity: number, tier: Tier): OrderLine {
  refuseIf(quantityProblem(product, quantity));
  const { handle, name, term, unit, parts, setupFeePence } = product;
  return {
    handle,
    name,
    term,
    unit,
    parts,
    setupFeePence,
    quantity,
    retailPence: priceOf(product, quantity, (band) => band.listPence),
    costPence: priceOf(product, quantity, (band) => band.costPence[tier]),
    answers: [],
  };
}

export function partQuantity(part: Part, bought: number): number {
  return part.quantity ?? bought;
}

export const MOST_LINES = 20;

export function linesProblem(lines: OrderLine[]): string | undefined {
  if (lines.length === 0) return "Add at least one product.";
  if (lines.length > MOST_LINES) return `An order can hold at most ${MOST_LINES} products.`;
  const dearest = lines.map((line) => Math.max(line.retailPence, line.costPence));
  const total = sumOf([...dearest, ...lines.map((line) => line.setupFeePence)]);
  return total > MOST_PENCE
    ? `An order can come to at most ${formatMoney(MOST_PENCE)}.`
    : undefined;
}
