import { type StringSchema, array, object, string } from "yup";
import { REQUIRED, dayField, daysBetween, isDay, isInstant, uuidField } from "#domain/common";
import { type OptionalText, optionalText } from "#domain/organisations";
import { type Role, SCHEDULERS } from "#domain/tenancy";
import { hoursProblem } from "./hours.ts";

/** An auditor keeps their own calendar, and a scheduler anyone's. */
export const CALENDAR_KEEPERS: Role[] = ["auditor", ...SCHEDULERS];

const MOST_PERIODS = 28;
const LONGEST_TIME_OFF_DAYS = 366;

export function instantField(missing: string): StringSchema<string> {
  const example = "Give a time with its offset, like 2027-01-04T09:00:00Z";
  return string()
    .required(missing)
    .test("instant", example, (text) => !text || isInstant(text));
}

export function httpsUrlField(): OptionalText {
  return optionalText(500).test(
    "https",
    "Enter a web address that begins with https://",
    (text) => !text || (/^https:\/\/\S+$/.test(text) && URL.canParse(text)),
  );
}

export const hoursInput = object({
  userId: uuidField(),
  periods: array(string().defined())
    .required(REQUIRED)
    .max(MOST_PERIODS, `A week can have at most ${MOST_PERIODS} periods`)
    .test("hours", (periods, { createError }) => {
      const message = periods.length <= MOST_PERIODS && hoursProblem(periods);
      return message ? createError({ message }) : true;
    }),
  meetingUrl: httpsUrlField(),
});

export const timeOffInput = object({
  userId: uuidField(),
  firstDay: dayField(),
  lastDay: dayField().test("after", (lastDay, { parent, createError }) => {
    const { firstDay = "" } = parent as { firstDay?: string };
    if (!isDay(firstDay) || !isDay(lastDay)) return true;
    const days = daysBetween(firstDay, lastDay) + 1;
    if (days < 1) return createError({ message: "This cannot be before the first day" });
    const message = `Time off can last at most ${LONGEST_TIME_OFF_DAYS} days`;
    return days <= LONGEST_TIME_OFF_DAYS || createError({ message });
  }),
  title: optionalText(),
});

export const entryInput = object({ entryId: uuidField() });
