import { expect, test } from "vitest";
import { bankHolidays, plusWorkingDays } from "./working-days.ts";

// England and Wales, in years with no one-off holiday.
test.each([
  [2016, "01-01 03-25 03-28 05-02 05-30 08-29 12-26 12-27"],
  [2017, "01-02 04-14 04-17 05-01 05-29 08-28 12-25 12-26"],
  [2019, "01-01 04-19 04-22 05-06 05-27 08-26 12-25 12-26"],
  [2024, "01-01 03-29 04-01 05-06 05-27 08-26 12-25 12-26"],
  [2026, "01-01 04-03 04-06 05-04 05-25 08-31 12-25 12-28"],
  [2027, "01-01 03-26 03-29 05-03 05-31 08-30 12-27 12-28"],
  [2028, "01-03 04-14 04-17 05-01 05-29 08-28 12-25 12-26"],
])("the bank holidays of %i", (year, days) => {
  expect(bankHolidays(year)).toEqual(days.split(" ").map((day) => `${year}-${day}`));
});

test.each([
  [2008, "2008-03-24"],
  [2038, "2038-04-26"],
  [2049, "2049-04-19"],
  [2076, "2076-04-20"],
])("Easter Monday in the awkward year %i is %s", (year, monday) => {
  expect(bankHolidays(year)[2]).toBe(monday);
});

test.each([
  ["midweek", "2026-06-09", "2026-06-11"],
  ["a Friday", "2026-06-12", "2026-06-16"],
  ["a Saturday", "2026-06-13", "2026-06-16"],
  ["the day before Good Friday", "2026-04-02", "2026-04-08"],
  ["New Year's Eve", "2027-12-31", "2028-01-05"],
])("two working days from %s", (_, from, to) => {
  expect(plusWorkingDays(from, 2)).toBe(to);
});
