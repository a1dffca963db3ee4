import { useMemo } from "react";
import { type SuggestingFlag, flagsOn } from "#domain/pre-marking";
import { type Reply, inNumberOrder } from "#domain/question-sets";
import { type Loadable, together, useLive, useRead } from "#web/lib/use-live.ts";
import { type Entry, useWorkspace } from "../workspace.ts";
import {
  MarkingGuidanceDocument,
  MarksDocument,
  type MarksSubscription,
  SuggestingFlagsDocument,
} from "./use-submitted.generated.ts";

/** An answer as it was submitted in the latest round, with all that its marker needs. */
export interface Submitted extends Reply {
  question: Entry["question"];
  section: string;
  markingGuidance: string;
  row: MarksSubscription["ce_answer_mark"][number];
  flags: SuggestingFlag[];
  /** The round before, for a question that was open in between. */
  before: { reply: Reply | undefined; mark: Entry["mark"] } | undefined;
}

function replyIn(entry: Entry, round: number): Reply | undefined {
  const submitted = entry.previous_answers.find((each) => each.round === round);
  return (
    submitted && { question: entry.question, answer: submitted.answer, files: submitted.evidence }
  );
}

export function useSubmitted(): Loadable<Submitted[]> {
  const { project, assessment, entries, sections, state } = useWorkspace();
  const { round } = assessment;
  const marks = useLive(MarksDocument, { projectId: project.id, round });
  const guidance = useRead(MarkingGuidanceDocument, { setId: assessment.scheme.id });
  const flagged = useLive(SuggestingFlagsDocument, { projectId: project.id });
  const flags = flagged.data?.ce_answer_flag;
  const isBeingMarked = state.stage === "marking";
  const rows = marks.data?.ce_answer_mark;
  const guides = guidance.data?.guides;
  const isResubmission = round > 1 && isBeingMarked;

  const data = useMemo(() => {
    if (!rows || !guides || !flags) return undefined;
    const submitted = rows.flatMap((row) => {
      const entry = entries.find(({ id }) => id === row.answer_id);
      const reply = entry && replyIn(entry, round);
      if (!entry || !reply) return [];
      const { question } = entry;
      const before = { reply: replyIn(entry, round - 1), mark: entry.mark };
      return {
        ...reply,
        question,
        row,
        // Afterwards they are about later answers and later evidence than this round had.
        flags: isBeingMarked ? flagsOn(flags, entry.id) : [],
        section: sections.find(({ slug }) => slug === question.category_slug)?.name ?? "Other",
        markingGuidance: guides.find(({ id }) => id === question.id)?.marking_guidance ?? "",
        before: isResubmission && entry.open_this_round ? before : undefined,
      };
    });
    return inNumberOrder(submitted);
  }, [rows, guides, flags, entries, sections, round, isBeingMarked, isResubmission]);

  return { ...together(together(marks, guidance), flagged), data };
}
