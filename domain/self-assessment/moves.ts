import { type Day, WRONG_ROLE } from "#domain/common";
import type { PROJECT_TYPES } from "#domain/projects";
import { REVIEWERS, PROJECT_WORKERS, type Role, SCHEDULERS } from "#domain/tenancy";
import { type Deadlines, missedDeadline } from "./deadlines.ts";

export type Stage = keyof (typeof PROJECT_TYPES)["cyber-essentials"]["stages"];

export interface AssessmentState extends Deadlines {
  stage: Stage;
  auditorId: string | null;
  /** It passed, and that result stands, though the certificate may have run out. */
  hasCertificate: boolean;
  /** The latest round had a result that was taken back for correction. */
  isBeingCorrected: boolean;
}

export interface Actor {
  role: Role;
  userId: string;
}

interface MoveRule {
  roles: Role[];
  from: Stage[];
  /** Completes "It cannot be …". */
  done: string;
  /** Refused once a deadline has passed, even before the job has expired the project. */
  needsTime?: true;
  also?: (state: AssessmentState, actor: Actor) => string | undefined;
}

const STAGE_WORDS: Record<Stage, string> = {
  "in-progress": "is with the customer",
  marking: "has been sent for marking",
  certification: "has passed",
  failed: "has failed",
  expired: "has expired",
  revoked: "has had its certificate revoked",
};

const OPEN: Stage[] = ["in-progress", "marking"];

export const EXPIRING_STAGES: Stage[] = [...OPEN, "certification"];

const RULES = {
  answer: { roles: PROJECT_WORKERS, from: ["in-progress"], done: "changed", needsTime: true },
  sign: { roles: ["board-member"], from: ["in-progress"], done: "signed", needsTime: true },
  requestSignature: {
    roles: PROJECT_WORKERS,
    from: ["in-progress"],
    done: "signed",
    needsTime: true,
  },
  submit: { roles: PROJECT_WORKERS, from: ["in-progress"], done: "submitted", needsTime: true },
  claim: {
    roles: ["auditor"],
    from: ["marking"],
    done: "claimed",
    also: ({ auditorId }) => (auditorId ? "This assessment has already been claimed." : undefined),
  },
  sendMarks: { roles: ["auditor"], from: ["marking"], done: "marked", needsTime: true },
  release: {
    roles: ["auditor", ...SCHEDULERS],
    from: OPEN,
    done: "released",
    also: ({ auditorId }) => (auditorId ? undefined : "Nobody has claimed this assessment."),
  },
  // From any stage, so that the work of an auditor who has left can be taken over.
  reassign: {
    roles: SCHEDULERS,
    from: [...OPEN, "certification", "failed", "expired", "revoked"],
    done: "assigned",
  },
  withdraw: {
    roles: [...PROJECT_WORKERS, "auditor"],
    from: ["marking"],
    done: "withdrawn",
    also: ({ auditorId, isBeingCorrected }, { role }) => {
      if (isBeingCorrected) return "A submission that has had a result cannot be withdrawn.";
      return auditorId && !REVIEWERS.includes(role)
        ? "An auditor has this assessment. Send them a message to have it withdrawn."
        : undefined;
    },
  },
  extend: {
    roles: REVIEWERS,
    from: [...OPEN, "expired"],
    done: "extended",
    also: ({ hasCertificate }) =>
      hasCertificate ? "A certificate cannot be extended. Start a renewal." : undefined,
  },
  correctResult: {
    roles: REVIEWERS,
    from: ["certification", "failed", "revoked"],
    done: "corrected",
  },
  revoke: { roles: REVIEWERS, from: ["certification"], done: "revoked" },
  recordOfficial: {
    roles: REVIEWERS,
    from: ["certification"],
    done: "given an official certificate",
  },
} satisfies Record<string, MoveRule>;

export type Move = keyof typeof RULES;

export const MOVES = Object.keys(RULES) as Move[];

export function rolesFor(move: Move): Role[] {
  return RULES[move].roles;
}

/** Why the stage or the calendar forbids a move, whoever makes it. */
export function stageProblem(move: Move, state: AssessmentState, today: Day): string | undefined {
  const rule: MoveRule = RULES[move];
  if (!rule.from.includes(state.stage)) {
    return `This assessment ${STAGE_WORDS[state.stage]}, so it cannot be ${rule.done} now.`;
  }
  return rule.needsTime ? missedDeadline(state, today) : undefined;
}

/** Why someone may not make a move. Pages ask in order to offer it; actions, to allow it. */
export function moveProblem(
  move: Move,
  state: AssessmentState,
  actor: Actor,
  today: Day,
): string | undefined {
  const rule: MoveRule = RULES[move];
  if (!rule.roles.includes(actor.role)) return WRONG_ROLE;
  if (actor.role === "auditor" && move !== "claim" && state.auditorId !== actor.userId) {
    return "Only the auditor who has claimed this assessment can change it.";
  }
  return stageProblem(move, state, today) ?? rule.also?.(state, actor);
}

/** Why the expiry job should close a project now. */
export function expiryReason(state: AssessmentState, today: Day): string | undefined {
  if (!EXPIRING_STAGES.includes(state.stage)) return undefined;
  const missed = missedDeadline(state, today);
  return missed && state.hasCertificate ? "The certificate has reached its expiry date." : missed;
}
