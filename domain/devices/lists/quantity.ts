import { startOf } from "#domain/common";
import { wholeNumberInCell } from "#domain/files";

export interface Quantity {
  count: number;
  doubt?: string;
}

const NUMBER_WORDS = "none one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);
const COUNT =
  /^(?:[x×] ?)?([\d,. ']*\d)(?: ?(?:[x×]|off|pcs?|units?|devices?|no\.?|ea|each|stk\.?))?$/i;

/** "3 x Dell", "3 laptops", "Laptops x3" and "Laptop (x3)", but not "ThinkPad X1" or "OS X 10". */
const COUNTS_IN_WORDS = [
  /^(\d{1,5}) ?(?:[x×] |×|x(?=[A-Z])|X )\s*/,
  /^(\d{1,5}) (?=(?:\S+ ){0,3}(?:laptop|desktop|pc|server|i?phone|mobile|tablet|ipad|mac|imac|macbook|chromebook|workstation)s\b)/i,
  /\s*\((?:[x×] ?(\d{1,5})|(\d{1,5}) ?[x×])\)$/i,
  /(?:(?<!\b[Oo][Ss]) x |(?<=[a-z]s) x(?!64|86)| ?× ?)(\d{1,5})$/,
];

/** Splits a count from the words that it was typed with. */
export function countInWords(text: string): { count: number; rest: string } | undefined {
  for (const pattern of COUNTS_IN_WORDS) {
    const [found, count, other] = pattern.exec(text) ?? [];
    if (found) return { count: Number(count ?? other), rest: text.replace(pattern, "") };
  }
  return undefined;
}

/** Reads a cell of the quantity column. What is not plainly a whole number comes with a doubt. */
export function quantityIn(cell: string): Quantity {
  const digits = wholeNumberInCell(COUNT.exec(cell)?.[1] ?? cell);
  if (/^\d+$/.test(digits)) return { count: Number(digits) };
  const spelt = NUMBER_WORDS.indexOf(cell.toLowerCase());
  if (spelt >= 0) return { count: spelt };
  const [, rough] =
    /^(?:(?:about|approx\w*|around|roughly|circa|ca?|up to|~)\.? ?)?([1-9]\d{0,4})(?![\d.,/:]|-\d\d-)/i.exec(
      cell,
    ) ?? [];
  const count = Number(rough ?? 1);
  const doubt = `Its quantity, "${startOf(cell, 40)}", is not a whole number. It was counted as ${count}.`;
  return { count, doubt };
}
