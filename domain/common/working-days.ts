import { type Day, plusDays, weekdayOf } from "./days.ts";

const MONDAY = 1;

function isWeekend(day: Day): boolean {
  return [0, 6].includes(weekdayOf(day));
}

/** Gauss's method, with Lichtenberg's correction. */
function easterSunday(year: number): Day {
  const century = Math.floor(year / 100);
  const solarShift = Math.floor((3 * century + 3) / 4);
  const lunarShift = 15 + solarShift - Math.floor((8 * century + 13) / 25);
  const cycleYear = year % 19;
  const moonAge = (19 * cycleYear + lunarShift) % 30;
  const correction = Math.floor((moonAge + Math.floor(cycleYear / 11)) / 29);
  const fullMoon = plusDays(`${year}-03-21`, moonAge - correction);
  return plusDays(fullMoon, 7 - weekdayOf(fullMoon));
}

function mondayFrom(day: Day): Day {
  return plusDays(day, (MONDAY - weekdayOf(day) + 7) % 7);
}

function weekdayFrom(day: Day): Day {
  return isWeekend(day) ? mondayFrom(day) : day;
}

/** The regular bank holidays of England and Wales. One-off holidays are not known here. */
export function bankHolidays(year: number): Day[] {
  const easter = easterSunday(year);
  const christmas = weekdayFrom(`${year}-12-25`);
  return [
    weekdayFrom(`${year}-01-01`),
    plusDays(easter, -2),
    plusDays(easter, 1),
    mondayFrom(`${year}-05-01`),
    mondayFrom(`${year}-05-25`),
    mondayFrom(`${year}-08-25`),
    christmas,
    weekdayFrom(plusDays(christmas, 1)),
  ];
}

export function isWorkingDay(day: Day): boolean {
  return !isWeekend(day) && !bankHolidays(Number(day.slice(0, 4))).includes(day);
}

export function plusWorkingDays(start: Day, workingDays: number): Day {
  let day = start;
  let remaining = workingDays;
  while (remaining > 0) {
    day = plusDays(day, 1);
    if (isWorkingDay(day)) remaining -= 1;
  }
  return day;
}
