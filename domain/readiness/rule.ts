import type { Day } from "#domain/common";
import type { Evidence, Fact } from "#domain/evidence";
import type { ProjectAddress } from "#domain/projects";
import type { ControlId } from "./controls.ts";
import type { Declaration } from "./declaration.ts";
import type { Basis, Reason } from "./result.ts";

export interface HeldCertificate {
  level: string;
  expiresOn: Day;
}

/** All that readiness is judged on. */
export interface Case {
  today: Day;
  evidence: Evidence;
  declaration?: Declaration;
  /** A self-assessment that is open for answers. */
  draft?: ProjectAddress;
  certificates: HeldCertificate[];
}

export interface Judgement extends Pick<Reason, "status" | "text" | "step" | "isMark"> {
  /** Where it can be more exact than its rule's. */
  requirement?: string;
}

export interface ReadinessRule {
  id: string;
  control: ControlId;
  /** What the scheme asks. */
  requirement: string;
  basis: Basis;
  /** The technical evidence that it reads, stale or not. */
  reads(evidence: Evidence): Fact[];
  /** Nothing at all means that it has nothing to go on, and leaves the control to the others. */
  judge(given: Case): Judgement[];
}
