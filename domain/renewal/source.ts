import { BASIC_LEVEL, RENEWAL_WINDOW_DAYS, renewalOpensOn } from "#domain/certificates";
import { type Day, formatDate } from "#domain/common";

export interface PastCertificate {
  project_id: number | null;
  level: string;
  issued_on: Day;
  expires_on: Day;
  revoked_at: Date | string | null;
}

/** Whether a project can start from last year's answers, and from which project's. */
export type Source =
  | { status: "open"; projectId: number; issuedOn: Day }
  | { status: "early"; projectId: number; issuedOn: Day; opensOn: Day }
  | { status: "never-certified" | "elsewhere" | "revoked" };

/** Of a project's certificates, the one that stands: a corrected result leaves a revoked one too. */
function lastOfOurs(certificates: PastCertificate[]): PastCertificate | undefined {
  const ours = certificates.filter((each) => each.project_id !== null);
  const latestProject = Math.max(...ours.map((each) => each.project_id ?? 0));
  const its = ours.filter((each) => each.project_id === latestProject);
  return its.find((each) => !each.revoked_at) ?? its[0];
}

/** The answers come from the last pass here. The window follows whichever certificate runs latest. */
export function sourceFor(
  projectId: number,
  certificates: readonly PastCertificate[],
  today: Day,
): Source {
  const basic = certificates.filter(
    (each) => each.level === BASIC_LEVEL && each.project_id !== projectId,
  );
  const standing = basic.filter((each) => !each.revoked_at);
  const last = lastOfOurs(basic);
  if (!last?.project_id) return { status: standing.length > 0 ? "elsewhere" : "never-certified" };
  if (last.revoked_at) return { status: "revoked" };

  const expiresOn = standing.reduce(
    (latest, { expires_on: day }) => (day > latest ? day : latest),
    last.expires_on,
  );
  const opensOn = renewalOpensOn(expiresOn);
  const found = { projectId: last.project_id, issuedOn: last.issued_on };
  return today < opensOn ? { status: "early", opensOn, ...found } : { status: "open", ...found };
}

/** Why last year's answers are not on offer. */
export function sourceProblem(source: Exclude<Source, { status: "open" }>): string {
  switch (source.status) {
    case "early":
      return `You can start from last year's answers on ${formatDate(source.opensOn)}, ${RENEWAL_WINDOW_DAYS} days before the certificate expires.`;
    case "revoked":
      return "The last certificate was revoked, so its answers cannot be reused.";
    case "elsewhere":
      return "The last certificate was issued elsewhere, so its answers are not held here.";
    default:
      return "This organisation has not passed an assessment here, so there are no answers to start from.";
  }
}
