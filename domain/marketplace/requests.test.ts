import { expect, test } from "vitest";
import { type OrderLine } from "#domain/orders";
import { needsConfirming, productTitled, repriced } from "./requests.ts";

const LINE = { retailPence: 130_000, costPence: 100_000 } as OrderLine;

test("the firm's price is a partner's cost, and a direct customer's retail price", () => {
  expect(repriced(LINE, 200_000, false)).toEqual({ costPence: 200_000, retailPence: 260_000 });
  expect(repriced(LINE, 200_000, true)).toEqual({ costPence: 200_000, retailPence: 200_000 });
  expect(repriced({ ...LINE, costPence: 0 }, 500, false).retailPence).toBe(500);
});

test.each([
  [false, 100, false],
  [false, 101, true],
  [true, 99, true],
])(
  "with a guide of 100, a purchase (%s) priced at %i is confirmed: %s",
  (isPurchase, price, is) => {
    expect(needsConfirming({ is_purchase: isPurchase, asked_pence: 100 }, price)).toBe(is);
  },
);

test("an address names a product by its handle first, and then by its name", () => {
  const products = [
    { handle: "starter", name: "Core" },
    { handle: "core", name: "Core & more" },
  ];
  const found = (title: string): string | undefined => productTitled(products, title)?.handle;
  expect(["core", "Core", "core-more", "Core & More", "less"].map(found)).toEqual([
    "core",
    "starter",
    "core",
    "core",
    undefined,
  ]);
});
