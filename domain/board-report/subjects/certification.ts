import { BASIC_LEVEL, LEVELS, type Standing, standingOf } from "#domain/certificates";
import { type Day, countOf, daysBetween, formatDate, joined } from "#domain/common";
import type { CertificateFact, CertificationFacts } from "../facts.ts";
import { type Period, isWithin } from "../months.ts";
import { type Verdict, ask } from "../verdict.ts";

/** A board meets monthly, so this gives it two meetings' notice. */
const RENEWAL_NOTICE_DAYS = 60;

export function standingOn(certificate: CertificateFact, day: Day): Standing {
  const { officialNumber, expiresOn, revokedOn } = certificate;
  const state = { official_number: officialNumber, expires_on: expiresOn, revoked_at: revokedOn };
  return standingOf(state, day);
}

function isInDate(certificate: CertificateFact, day: Day): boolean {
  return !certificate.revokedOn && certificate.expiresOn > day;
}

/** For each level, the certificate in date or else the one that was issued last. */
export function leadingCertificates(all: CertificateFact[], day: Day): CertificateFact[] {
  return LEVELS.flatMap((level) => {
    const ofLevel = all.filter((each) => each.level === level);
    const [newest] = ofLevel.toSorted((a, b) => b.issuedOn.localeCompare(a.issuedOn));
    return ofLevel.find((each) => isInDate(each, day)) ?? newest ?? [];
  });
}

function endOf({ level, revokedOn, expiresOn }: CertificateFact): string {
  return revokedOn
    ? `${level} was revoked on ${formatDate(revokedOn)}.`
    : `${level} expired on ${formatDate(expiresOn)}.`;
}

function changeOf(leading: CertificateFact[], period: Period): string | undefined {
  const events = leading.map((each) => {
    if (isWithin(period, each.revokedOn ?? each.expiresOn)) return endOf(each);
    const isNew = isWithin(period, each.issuedOn);
    return isNew && `${each.level} was passed on ${formatDate(each.issuedOn)}.`;
  });
  return joined(" ", ...events) || undefined;
}

function uncertified({ cover }: CertificationFacts): Verdict {
  if (cover === "held") {
    return {
      level: "attention",
      label: "Not certified",
      summary: `${BASIC_LEVEL} has been bought, but no certificate has been issued.`,
      asks: [ask("soon", `A date by which the ${BASIC_LEVEL} assessment will be passed.`)],
    };
  }
  return {
    level: "unknown",
    label: cover === "never" ? "Not bought" : "Not certified",
    summary: `No ${BASIC_LEVEL} certificate is on record, and no assessment is under way.`,
    asks: [ask("consider", `A decision on whether to seek ${BASIC_LEVEL}.`)],
  };
}

function certified(held: CertificateFact[], lapsed: CertificateFact[], day: Day): Verdict {
  const [first] = held.toSorted((a, b) => a.expiresOn.localeCompare(b.expiresOn));
  const dates = held.map(({ level, expiresOn }) => `${level} expires on ${formatDate(expiresOn)}.`);
  const summary = [...dates, ...lapsed.map(endOf)].join(" ");
  const daysLeft = first ? daysBetween(day, first.expiresOn) : Infinity;
  if (first && daysLeft <= RENEWAL_NOTICE_DAYS) {
    const text = `A renewal plan for ${first.level}, which had ${countOf(daysLeft, "day")} left.`;
    return { level: "attention", label: "Renewal due", summary, asks: [ask("soon", text)] };
  }
  const asks = lapsed.map(({ level }) => ask("consider", `A decision on regaining ${level}.`));
  if (held.some(({ officialNumber }) => officialNumber)) {
    return { level: "good", label: "Certified", summary, asks };
  }
  const waiting = `${summary} The official certificate is still to come.`;
  return { level: "fair", label: "Passed review", summary: waiting, asks };
}

export function judgeCertification(facts: CertificationFacts, period: Period): Verdict {
  const leading = leadingCertificates(facts.certificates, period.lastDay);
  if (leading.length === 0) return uncertified(facts);
  const change = changeOf(leading, period);
  const held = leading.filter((each) => isInDate(each, period.lastDay));
  const lapsed = leading.filter((each) => !held.includes(each));
  if (held.length > 0) return { ...certified(held, lapsed, period.lastDay), change };
  return {
    level: "bad",
    label: lapsed.some(({ revokedOn }) => revokedOn) ? "Revoked" : "Expired",
    summary: lapsed.map(endOf).join(" "),
    change,
    asks: [
      ask("now", "A date for regaining certification, and a list of contracts that require it."),
    ],
  };
}
