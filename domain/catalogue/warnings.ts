import { formatMoney, isWithinRange, retailRange, shareOf } from "#domain/pricing";
import { TIER_LABELS } from "#domain/organisations";
import { formatQuantity } from "#domain/subscriptions";
import { priceOfParts } from "./parts.ts";
import { priceOf, quantityProblem } from "./price.ts";
import { type Product, TIERS } from "./product.ts";

/** How far the total may fall, in per cent, when one more unit reaches a cheaper band. */
const MOST_DROP_AT_EDGE = 5;

const listAt = (product: Product, quantity: number): number =>
  priceOf(product, quantity, (band) => band.listPence);

function* rangeWarnings({ bands, unit }: Product): Generator<string> {
  for (const { from, listPence, costPence } of bands) {
    for (const tier of TIERS.filter((each) => !isWithinRange(costPence[each], listPence, each))) {
      const { least, most } = retailRange(costPence[tier], tier);
      const price = `the list price of ${formatMoney(listPence)}`;
      const range = `${TIER_LABELS[tier]}'s range of ${formatMoney(least)} to ${formatMoney(most)}`;
      yield `From ${formatQuantity(from, unit)}, ${price} is outside ${range}.`;
    }
  }
}

function* edgeWarnings(product: Product): Generator<string> {
  for (const { from } of product.bands.slice(1)) {
    const [before, after] = [listAt(product, from - 1), listAt(product, from)];
    if (before - after <= shareOf(before, MOST_DROP_AT_EDGE, 100)) continue;
    const [more, fewer] = [from, from - 1].map((each) => formatQuantity(each, product.unit));
    yield `The total for ${more} is ${formatMoney(before - after)} less than for ${fewer}.`;
  }
}

function* packageWarnings(product: Product, all: Product[]): Generator<string> {
  // Every price is a straight line between two edges, so the worst quantity is at one of them.
  const edges = all.flatMap(({ bands }) => bands.flatMap(({ from }) => [from - 1, from]));
  const sold = [...new Set([...edges, product.mostQuantity])]
    .filter((quantity) => !quantityProblem(product, quantity))
    .sort((one, other) => one - other);
  for (const quantity of sold) {
    const apart = priceOfParts(product, quantity, all);
    if (apart === undefined || listAt(product, quantity) < apart) continue;
    const size = formatQuantity(quantity, product.unit);
    yield `For ${size} it costs no less than its services bought one by one (${formatMoney(apart)}).`;
    return;
  }
}

/** Prices that are allowed, but are probably a mistake. */
export function priceWarnings(product: Product, all: Product[]): string[] {
  return [...rangeWarnings(product), ...edgeWarnings(product), ...packageWarnings(product, all)];
}
