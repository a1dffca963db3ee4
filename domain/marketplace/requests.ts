import type { Product } from "#domain/catalogue";
import type { OrderLine } from "#domain/orders";
import { type Pence, formatMoney, shareOf } from "#domain/pricing";

/** What the firm is paid: the list price where it sells direct, and otherwise the partner's cost. */
export function payablePence(line: OrderLine, isDirect: boolean): Pence {
  return isDirect ? line.retailPence : line.costPence;
}

/** `shown` is what the buyer's page said, with any set-up fee and before VAT. */
export function changedPriceProblem(shown: Pence | null, actual: Pence): string | undefined {
  if (shown === null || shown === actual) return undefined;
  return `The price is now ${formatMoney(actual)} before VAT. Check it, and send this again.`;
}

/** The line at the firm's own price. A partner's retail price keeps the guide's mark-up. */
export function repriced(line: OrderLine, price: Pence, isDirect: boolean): OrderLine {
  if (price === payablePence(line, isDirect)) return line;
  const hasMarkUp = !isDirect && line.costPence > 0;
  const retailPence = hasMarkUp ? shareOf(price, line.retailPence, line.costPence) : price;
  return { ...line, costPence: price, retailPence };
}

/** A customer always confirms, since it chooses then how to pay. */
export function needsConfirming(
  asked: { is_purchase: boolean; asked_pence: Pence },
  price: Pence,
): boolean {
  return asked.is_purchase || price > asked.asked_pence;
}

/** An address names a product by its handle or, in any case and punctuation, by its name. */
export function productTitled<Named extends Pick<Product, "handle" | "name">>(
  products: Named[],
  title: string,
): Named | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
  return (
    products.find(({ handle }) => handle === title) ??
    products.find(({ name }) => plain(name) === plain(title))
  );
}

export function orderPath(requestId: string): string {
  return `/orders/${requestId}`;
}
