import { type BoardFacts, type ReadinessDay, periodOf } from "#domain/board-report";
import { READINESS_CONTROLS, type ReadinessStatus } from "#domain/readiness";

export const NOVEMBER = periodOf("2026-11", "2026-12-01");

/** A day on which security updates have this status, and the other controls pass. */
export function readinessOn(day: string, status: ReadinessStatus): ReadinessDay {
  const controls = READINESS_CONTROLS.map(({ id, column }) => [
    id,
    column === "security_updates" ? status : "pass",
  ]);
  return { day, status, controls: Object.fromEntries(controls) };
}

/** A company that has bought nothing. */
export const NO_FACTS: BoardFacts = {
  organisationName: "Harbour Dental",
  period: NOVEMBER,
  certification: { cover: "never", certificates: [] },
  readiness: { days: [], before: undefined },
  score: {
    cover: "never",
    results: [],
    categories: [],
    roadmap: { items: 0, done: 0, doneInMonth: 0, overdue: 0 },
  },
  findings: { checks: [], scannedMonths: [], changes: [], overdue: 0, accepted: 0, worst: [] },
  incidents: {
    cover: "never",
    sources: [],
    months: [],
    resolved: 0,
    confirmed: 0,
    open: 0,
    openSerious: 0,
    worst: [],
  },
  training: {
    cover: "never",
    courses: [],
    people: 0,
    peopleOverdue: 0,
    passesInMonth: 0,
    before: { enrolled: 0, passed: 0 },
  },
};

export const CERTIFICATE = {
  level: "Cyber Essentials",
  officialNumber: "CE-1042",
  issuedOn: "2026-06-01",
  expiresOn: "2027-06-01",
  revokedOn: null,
};
export const SCORE = {
  scoredOn: "2026-06-10",
  score: 800,
  maxScore: 1000,
  band: "low",
  isAudited: true,
} as const;
export const SCANNING = {
  name: "External scanning",
  isRegular: true,
  isHeld: true,
  lastRunOn: "2026-11-28",
};

/** A company with every service, and nothing wrong. */
export const SOUND_FACTS: BoardFacts = {
  ...NO_FACTS,
  certification: { cover: "held", certificates: [CERTIFICATE] },
  readiness: { days: [readinessOn("2026-11-30", "pass")], before: undefined },
  score: { ...NO_FACTS.score, cover: "held", results: [SCORE] },
  findings: { ...NO_FACTS.findings, checks: [SCANNING], scannedMonths: ["2026-11"] },
  incidents: {
    ...NO_FACTS.incidents,
    cover: "held",
    sources: [{ name: "Head office", health: "heard" }],
    months: [{ month: "2026-11", alerts: 40, opened: 0 }],
  },
  training: {
    ...NO_FACTS.training,
    cover: "held",
    people: 4,
    courses: [{ title: "Phishing", enrolled: 4, passed: 4, overdue: 0 }],
  },
};

/** The most that a report can say: everything is wrong, and every figure is long. */
export function troubledFacts(words = "OpenSSH is out of date"): BoardFacts {
  const five = <Item>(item: Item): Item[] => Array.from({ length: 5 }, () => item);
  const statuses = ["pass", "unknown", "at-risk", "fail"] as const;
  const days = Array.from({ length: 26 }, (_, index) =>
    readinessOn(`2026-11-${String(index + 3).padStart(2, "0")}`, statuses[index % 4] ?? "pass"),
  );
  const plus = { level: "Cyber Essentials Plus", officialNumber: words.slice(0, 100) };
  const category = { name: "Identity and access management", score: 30, maxScore: 100 };
  return {
    ...NO_FACTS,
    certification: {
      cover: "held",
      certificates: [
        { ...CERTIFICATE, issuedOn: "2026-11-02", expiresOn: "2027-01-04" },
        { ...CERTIFICATE, ...plus, revokedOn: "2026-11-20" },
      ],
    },
    readiness: { days, before: readinessOn("2026-10-31", "pass") },
    score: {
      cover: "held",
      results: [
        ...five({ ...SCORE, score: 300, maxScore: 500, isAudited: false }),
        { ...SCORE, scoredOn: "2026-11-09", score: 240, band: "critical" },
      ],
      categories: [
        ...five({ ...category, tag: "needs-attention" as const }),
        ...five({ ...category, name: "Backups", score: 80, tag: "comprehensive" as const }),
      ],
      roadmap: { items: 42, done: 6, doneInMonth: 4, overdue: 11 },
    },
    findings: {
      checks: [SCANNING, { ...SCANNING, name: "Internal scanning", lastRunOn: "2026-09-02" }],
      scannedMonths: ["2026-09", "2026-10", "2026-11"],
      changes: [
        { month: "2026-09", severity: "high", opened: 24_000, fixed: 1200 },
        { month: "2026-11", severity: "critical", opened: 12_345, fixed: 10_450 },
      ],
      overdue: 21_000,
      accepted: 12,
      worst: five({ title: words, severity: "critical", count: 1200, firstSeenOn: "2026-11-03" }),
    },
    incidents: {
      cover: "held",
      sources: [...SOUND_FACTS.incidents.sources, { name: words.slice(0, 80), health: "silent" }],
      months: [
        { month: "2026-10", alerts: 9000, opened: 310 },
        { month: "2026-11", alerts: 1_250_000, opened: 1200 },
      ],
      resolved: 1100,
      confirmed: 14,
      open: 130,
      openSerious: 12,
      worst: five({ title: words, severity: "high", openedOn: "2026-11-21", outcome: null }),
    },
    training: {
      cover: "held",
      courses: five({ title: words.slice(0, 100), enrolled: 1200, passed: 800, overdue: 150 }),
      people: 1200,
      peopleOverdue: 310,
      passesInMonth: 950,
      before: { enrolled: 6000, passed: 3050 },
    },
  };
}
