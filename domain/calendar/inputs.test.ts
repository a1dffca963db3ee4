import { expect, test } from "vitest";
import { hoursInput, timeOffInput } from "./inputs.ts";

const userId = "00000000-0000-0000-0000-000000000001";

test.each([
  [["Monday 9-5"], "Write each period like"],
  [["Mon 09:15-17:00"], "whole or half hours"],
  [["Mon 09:00-24:30"], "whole or half hours"],
  [["Tue 17:00-09:00"], "Tuesday's hours must end after they start"],
  [["Wed 12:00-17:00", "Wed 09:00-12:30"], "Wednesday's hours overlap"],
  [["Wed 09:00-12:00", "Wed 12:00-17:00"], "overlap or meet"],
  [Array.from({ length: 29 }, () => "Mon 09:00-10:00"), "at most 28"],
])("hours %#, are refused with their cause", async (periods, message) => {
  await expect(hoursInput.validate({ userId, periods })).rejects.toThrow(message);
});

test("no hours at all, a break and a whole day are accepted", async () => {
  for (const periods of [[], ["Mon 13:00-17:00", "Mon 09:00-12:00", "Sun 00:00-24:00"]]) {
    expect(await hoursInput.validate({ userId, periods })).toMatchObject({ periods });
  }
});

test.each(["javascript:alert(1)", "http://meet.example", "https://a b"])(
  "%s is not a meeting link",
  async (meetingUrl) => {
    const input = { userId, periods: [], meetingUrl };
    await expect(hoursInput.validate(input)).rejects.toThrow("https://");
  },
);

test.each([
  ["2027-01-03", "before the first day"],
  ["2028-01-05", "at most 366 days"],
  ["2027-02-30", "real date"],
  [undefined, "required"],
])("time off from 4 January 2027 to %s is refused", async (lastDay, message) => {
  const input = { userId, firstDay: "2027-01-04", lastDay };
  await expect(timeOffInput.validate(input)).rejects.toThrow(message);
});
