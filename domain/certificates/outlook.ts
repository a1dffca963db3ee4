import { type Day, formatDate, plusDays, plusMonths } from "#domain/common";
import { hasExpired, startCountdown } from "#domain/projects";
import { BASIC_LEVEL, PLUS_LEVEL } from "./external.ts";

export const PLUS_WINDOW_DAYS = 90;
const PLUS_WINDOW_MONTHS = 3;
export const RENEWAL_WINDOW_DAYS = 60;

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

/** The first day of the renewal window, which never closes. */
export function renewalOpensOn(expiresOn: Day): Day {
  return plusDays(expiresOn, -RENEWAL_WINDOW_DAYS);
}

/** Plus is renewed through a new Cyber Essentials too, so whichever runs out first decides. */
export function isRenewalDue(current: CurrentCertificate[], today: Day): boolean {
  const basic = ofLevel(current, BASIC_LEVEL);
  const isEnding = ({ expires_on: expiresOn }: CurrentCertificate): boolean =>
    renewalOpensOn(expiresOn) <= today;
  // A Plus that is older than the Cyber Essentials has had its renewal begun already.
  return current.some((each) => isEnding(each) && each.issued_on >= (basic?.issued_on ?? ""));
}

export function whyNoRenewal(current: CurrentCertificate[], today: Day): string | undefined {
  if (isRenewalDue(current, today)) return undefined;
  const held = ofLevel(current, BASIC_LEVEL) ?? current[0];
  return held
    ? `The certificate can be renewed from ${formatDate(renewalOpensOn(held.expires_on))}.`
    : "There is no certificate to renew.";
}

export function renewalName(today: Day): string {
  return `Cyber Essentials renewal ${today.slice(0, 4)}`;
}
