import { type Day, plusDays, plusMonths } from "#domain/common";
import { EXPIRY_WARNING_DAYS, hasExpired, remainingDays, startCountdown } from "#domain/projects";
import { BASIC_LEVEL, PLUS_LEVEL } from "./external.ts";

export const PLUS_WINDOW_DAYS = 90;
const PLUS_WINDOW_MONTHS = 3;

/** A row of `current_certificate`. No rule here asks who issued it. */
export interface CurrentCertificate {
  level: string;
  issued_on: Day;
  expires_on: Day;
}

export type PlusEligibility =
  | { status: "uncertified" | "held" }
  | { status: "closed"; lastDay: Day }
  | {
      status: "eligible";
      lastDay: Day;
      /** The scheme counts months. This is its last day, where that comes sooner. */
      schemeLastDay?: Day;
    };

function ofLevel(current: CurrentCertificate[], level: string): CurrentCertificate | undefined {
  return current.find((each) => each.level === level);
}

/** Whether Plus can still follow from an organisation's Cyber Essentials certificate. */
export function plusEligibility(current: CurrentCertificate[], today: Day): PlusEligibility {
  const inDate = current.filter((each) => !hasExpired(each.expires_on, today));
  const basic = ofLevel(inDate, BASIC_LEVEL);
  const plus = ofLevel(inDate, PLUS_LEVEL);
  // Last year's Plus does not use up the window that this year's certificate opens.
  if (plus && (!basic || plus.issued_on >= basic.issued_on)) return { status: "held" };
  if (!basic) return { status: "uncertified" };

  const { expiryDate } = startCountdown(basic.issued_on, PLUS_WINDOW_DAYS);
  const lastDay = plusDays(expiryDate < basic.expires_on ? expiryDate : basic.expires_on, -1);
  if (today > lastDay) return plus ? { status: "held" } : { status: "closed", lastDay };
  const schemeLastDay = plusMonths(basic.issued_on, PLUS_WINDOW_MONTHS);
  return { status: "eligible", lastDay, ...(schemeLastDay < lastDay && { schemeLastDay }) };
}

/** Plus is renewed through a new Cyber Essentials too, so whichever runs out first decides. */
export function isRenewalDue(current: CurrentCertificate[], today: Day): boolean {
  const basic = ofLevel(current, BASIC_LEVEL);
  const isEnding = ({ issued_on: from, expires_on: expiryDate }: CurrentCertificate): boolean =>
    remainingDays({ from, expiryDate }, today).remainDays < EXPIRY_WARNING_DAYS;
  // A Plus that is older than the Cyber Essentials has had its renewal begun already.
  return current.some((each) => isEnding(each) && each.issued_on >= (basic?.issued_on ?? ""));
}
