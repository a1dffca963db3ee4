import { formatDate } from "#domain/common";
import { type EvidenceKind, type Fact, freshUntil, isFresh } from "#domain/evidence";
import type { Case, Judgement } from "../rule.ts";

/** Only a new audit or test repeats these, so answers that are signed later have to supersede them. */
const ONE_OFF: EvidenceKind[] = ["plus", "inventory", "pen-test"];

interface Fault {
  status: "fail" | "at-risk" | "unknown";
  text: string;
  /** What to do about it. */
  remedy: string;
}

function renewalOf({ kind, place }: Fact): Judgement["step"] {
  if (ONE_OFF.includes(kind)) {
    return {
      text: "Sign new answers, once it is put right",
      place: { service: "self-assessment" },
    };
  }
  if (kind === "collector") return { text: "Get the quiet devices reporting again", place };
  return { text: `Run or import a new ${kind} scan`, place: { project: place.project, page: "" } };
}

/** A fault that was seen too long ago may have been put right or not, so it leaves an unknown. */
export function judgeFault({ today, declaration }: Case, fact: Fact, fault: Fault): Judgement[] {
  const { status, text, remedy } = fault;
  if (isFresh(fact, today)) return [{ status, text, step: { text: remedy, place: fact.place } }];
  const isSuperseded = declaration && declaration.submittedOn > freshUntil(fact);
  if (ONE_OFF.includes(fact.kind) && isSuperseded) return [];
  const doubt = `${text} That was seen on ${formatDate(fact.on)}, and has not been checked since.`;
  return [{ status: "unknown", text: doubt, step: renewalOf(fact) }];
}

/** The faults or, with none and some fresh evidence that would have shown one, a pass. */
export function faultsOrPass(faults: Judgement[], cover: unknown[], text: string): Judgement[] {
  return faults.length === 0 && cover.length > 0 ? [{ status: "pass", text }] : faults;
}

/** Ends a sentence with the things that a fact names. */
export function naming(lead: string, count: number, examples: string[]): string {
  if (examples.length === 0) return `${lead}.`;
  return `${lead}${count > examples.length ? ", such as" : ":"} ${examples.join("; ")}.`;
}
