import { type Day, daysBetween, plusDays } from "#domain/common";

export const DEFAULT_PERIOD_DAYS = 180;
export const CERTIFICATION_DAYS = 365;
export const EXPIRY_WARNING_DAYS = 30;
const DEFAULT_PERIOD_CLAMP = 200;

export interface Countdown {
  from: Day;
  /** The first day on which the time has run out. */
  expiryDate: Day;
}

export interface RemainingDays {
  expiryDate: Day;
  remainDays: number;
  /** How much of the period is left, from 0 to 100. */
  percentage: number;
}

export function startCountdown(from: Day, windowDays: number): Countdown {
  return { from, expiryDate: plusDays(from, windowDays + 1) };
}

export function hasExpired(expiryDate: Day, today: Day): boolean {
  return today >= expiryDate;
}

export function remainingDays({ from, expiryDate }: Countdown, today: Day): RemainingDays {
  const period = Math.max(daysBetween(from, expiryDate), 1);
  const most = period === DEFAULT_PERIOD_DAYS + 1 ? DEFAULT_PERIOD_CLAMP : Infinity;
  const remainDays = Math.min(Math.max(daysBetween(today, expiryDate), 0), most);
  const percentage = Math.min(Math.round((remainDays / period) * 100), 100);
  return { expiryDate, remainDays, percentage };
}
