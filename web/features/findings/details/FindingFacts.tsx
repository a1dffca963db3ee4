import type { ReactNode } from "react";
import { countOf, formatDateTime } from "#domain/common";
import { sourceLabel } from "#domain/findings";
import { Facts } from "#web/ui/Facts.tsx";
import classes from "../findings.module.css";
import type { Finding } from "./use-finding.ts";

export function FindingFacts({ finding }: { finding: Finding }): ReactNode {
  const { cvss3_score, seen_in, vulnerability } = finding;
  return (
    <div className={classes.facts}>
      <Facts
        facts={[
          { label: "First seen", value: formatDateTime(finding.first_seen_at) },
          { label: "Last seen", value: formatDateTime(finding.last_seen_at) },
          { label: "Reported by", value: seen_in.length > 0 && countOf(seen_in.length, "scan") },
          { label: "Source", value: sourceLabel(finding.source) },
          { label: "Check", value: finding.check_id },
          { label: "Category", value: finding.category },
          { label: "Weakness", value: vulnerability?.cwe_id && `CWE-${vulnerability.cwe_id}` },
          { label: "CVSS v3 score", value: cvss3_score !== null && Number(cvss3_score).toFixed(1) },
          { label: "CVSS v3 vector", value: finding.cvss3_vector, wide: true },
        ]}
      />
    </div>
  );
}
