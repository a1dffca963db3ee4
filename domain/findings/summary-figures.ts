import { type FindingFilter, severitiesOf, statusOf } from "./filter.ts";
import { SEVERITIES, type Severity } from "./severity.ts";

type Summary = Record<Severity | "accepted" | "fixed", number>;

/** The figures of `finding_summary` that add up to what a filter matches, where some do. */
export function summaryFigures(filter: FindingFilter): (keyof Summary)[] | undefined {
  const isNarrower = Object.entries(filter).some(
    ([name, value]) => value && name !== "status" && name !== "severity",
  );
  const status = statusOf(filter);
  if (isNarrower) return undefined;
  if (filter.severity) return status === "Open" ? severitiesOf(filter) : undefined;
  if (status === "Open") return [...SEVERITIES];
  if (status === undefined) return [...SEVERITIES, "accepted", "fixed"];
  return [status === "Mitigated" ? "accepted" : "fixed"];
}
