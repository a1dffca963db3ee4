import { formatDate } from "#domain/common";
import type { SuggestedMark } from "#domain/pre-marking";
import type { ControlId } from "../controls.ts";
import { type AdverseMark, DECLARATION_MONTHS, type Declaration } from "../declaration.ts";
import type { Step } from "../result.ts";
import type { Case, Judgement, ReadinessRule } from "../rule.ts";

const REQUIREMENTS: Record<ControlId, string> = {
  firewalls: "Every device sits behind a firewall that blocks inbound traffic by default.",
  "secure-configuration": "Devices have no needless accounts or software, and they lock.",
  "security-update-management": "All software is licensed, supported and kept up to date.",
  "user-access-control": "Accounts are approved and personal, and use MFA wherever it is offered.",
  "malware-protection": "Every device has anti-malware software or an allow list.",
};

const MARK_WORDS: Record<AdverseMark["status"], string> = {
  fail: "failed",
  "non-compliant": "found a non-compliance in",
  further_information_required: "asked for more information on",
};

const UNSOUND_STAGES: Record<string, string> = {
  failed: "The last assessment failed, so its answers cannot support a pass.",
  revoked: "The certificate was revoked, so its answers cannot support a pass.",
};

/** The scheme can tolerate a few non-compliances, so they put a control at risk. */
function statusOf(mark: SuggestedMark): Judgement["status"] {
  return mark === "fail" ? "fail" : "at-risk";
}

function answerAgain({ draft }: Case): Step {
  return draft
    ? { text: "Finish the answers, and send them for marking", place: { project: draft, page: "" } }
    : { text: "Send new answers for marking", place: { service: "self-assessment" } };
}

function faultsOf({ flags, marks }: Declaration, control: ControlId): Judgement[] {
  const flagged = flags
    .filter((flag) => flag.control === control)
    .map(({ suggestedMark, why, fix, requirement, place }) => ({
      status: statusOf(suggestedMark),
      text: why,
      requirement,
      step: { text: fix, place },
    }));
  const marked = marks
    .filter((mark) => mark.control === control)
    .map(({ status, number, place }) => ({
      status: statusOf(status),
      text: `The auditor ${MARK_WORDS[status]} the answer to ${number}.`,
      step: { text: `Act on the auditor's note on ${number}`, place },
      isMark: true as const,
    }));
  return [...marked, ...flagged];
}

/** Sound answers prove nothing about a scope that would itself fail. */
function scopeFault({ flags, marks }: Declaration): Judgement | undefined {
  const fault =
    marks.find(({ control, status }) => control === "scope" && status === "fail") ??
    flags.find(({ control, suggestedMark }) => control === "scope" && suggestedMark === "fail");
  return (
    fault && {
      status: "unknown",
      text: "The answers describe a scope that would fail, so they cannot support a pass.",
      step: { text: "Put the scope right", place: fault.place },
    }
  );
}

function judgeSound(given: Case, declaration: Declaration, control: ControlId): Judgement {
  const { stage, submittedOn, markedOn, supports, project } = declaration;
  const unsound = UNSOUND_STAGES[stage];
  if (unsound) return { status: "unknown", text: unsound, step: answerAgain(given) };
  const answers = `The answers sent on ${formatDate(submittedOn)}`;
  if (markedOn)
    return { status: "pass", text: `${answers} meet this control, and an auditor agreed.` };
  if (supports.includes(control)) {
    return { status: "pass", text: `${answers} break no rule, but have not been marked.` };
  }
  return {
    status: "unknown",
    text: `${answers} can be judged only by an auditor, who has not yet marked them.`,
    step: { text: "Follow the marking", place: { project, page: "" } },
  };
}

function judge(given: Case, control: ControlId): Judgement[] {
  const { declaration, today } = given;
  const unknown = (text: string): Judgement[] => [
    { status: "unknown", text, step: answerAgain(given) },
  ];
  if (!declaration) return unknown("No answers have been sent for marking.");
  if (declaration.staleOn <= today) {
    const sent = formatDate(declaration.submittedOn);
    return unknown(`The answers sent on ${sent} have had their ${DECLARATION_MONTHS} months.`);
  }
  const faults = faultsOf(declaration, control);
  if (faults.length > 0) return faults;
  return [scopeFault(declaration) ?? judgeSound(given, declaration, control)];
}

/** It always speaks, so no control passes without current answers. A scan cannot see a process. */
export function answersRule(control: ControlId): ReadinessRule {
  return {
    id: `answers-${control}`,
    control,
    requirement: REQUIREMENTS[control],
    basis: "answers",
    reads: () => [],
    judge: (given) => judge(given, control),
  };
}
