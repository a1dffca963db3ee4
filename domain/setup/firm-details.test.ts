import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bankDetailsInput,
  isVatNumber,
  legalDetailsInput,
  vatDetailsInput,
} from "./firm-details.ts";

// 1×8 + 2×7 + 3×6 + 4×5 + 5×4 + 6×3 + 7×2 is 112: 82 more is 2×97, and so is 27 more with the 55.
test.each(["GB123456782", "GB123456727", "XI123456782", "GB123456782001"])(
  "%s is a VAT number",
  (text) => {
    expect(isVatNumber(text)).toBe(true);
  },
);

test.each(["GB123456789", "GB000000000", "FR123456782", "GB12345678"])("%s is not", (text) => {
  expect(isVatNumber(text)).toBe(false);
});

test("details are read as people type them", () => {
  const vat = { isRegistered: true, vatNumber: " 123 4567 82" };
  expect(vatDetailsInput.validateSync(vat).vatNumber).toBe("GB123456782");
  expect(vatDetailsInput.validateSync({ ...vat, isRegistered: false }).vatNumber).toBeNull();
  const legal = { legalName: "A & B Ltd", address: "1 High St" };
  const numberOf = (companyNumber: string) =>
    legalDetailsInput.validateSync({ ...legal, companyNumber }).companyNumber;
  expect(["123456", "sc 123456", ""].map(numberOf)).toEqual(["00123456", "SC123456", null]);
});

test("a sort code is stored one way, however it is separated", () => {
  const pair = fc.stringMatching(/^\d\d$/);
  fc.assert(
    fc.property(
      fc.tuple(pair, pair, pair),
      fc.constantFrom("", " ", "-", ".", "–"),
      (pairs, gap) => {
        const typed = {
          accountName: "Acme",
          sortCode: pairs.join(gap),
          accountNumber: "0000 0001",
        };
        expect(bankDetailsInput.validateSync(typed)).toMatchObject({
          sortCode: pairs.join("-"),
          accountNumber: "00000001",
        });
      },
    ),
    { seed: 3 },
  );
});
