import type { ScanRecord } from "#domain/findings";

/** What the portal says about one kind of weakness. */
export type Rule = Pick<
  ScanRecord,
  "checkId" | "title" | "severity" | "category" | "description" | "impact" | "solution" | "cwe"
>;

export interface HostPort {
  host: string;
  port: number;
}

export function recordAt({ host, port }: HostPort, rule: Rule, evidence?: string): ScanRecord {
  const key = `${host} ${port} ${rule.checkId}`;
  return { ...rule, key, asset: host, host, port, protocol: "tcp", cves: [], evidence };
}
