import type { ReactNode } from "react";
import { joined } from "#domain/common";
import { type Attention, CHANGE_WORDS, type History } from "#domain/renewal";
import { Notice } from "#web/ui/Notice.tsx";
import { LastYearsAnswer, LastYearsMark } from "./PastAnswer.tsx";

interface Props {
  history: History;
  attentions: Attention[];
}

function CarryingNote({ history: { carried } }: Pick<Props, "history">): ReactNode {
  return (
    <Notice colour="orange" title="Not carried in full">
      {carried === "part"
        ? "Only part of last year's answer fits this question. Check what is missing."
        : "Last year's answer does not fit this question, so it was left out."}
    </Notice>
  );
}

/** What a renewal has to say beside an answer. A contradicted one has its flag, which says more. */
export function RenewalNotes({ history, attentions }: Props): ReactNode {
  const { last, changes } = history;
  const has = (attention: Attention): boolean => attentions.includes(attention);
  return (
    <>
      {has("new") && (
        <Notice colour="blue" title="New question">
          Last year's assessment did not ask this.
        </Notice>
      )}
      {has("changed") && (
        <Notice colour="blue" title="Changed question">
          {joined(" ", ...changes.map((change) => CHANGE_WORDS[change]))}
        </Notice>
      )}
      {has("not-carried") && <CarryingNote history={history} />}
      <LastYearsMark last={last} />
      {last && <LastYearsAnswer last={last} startsOpen={has("not-carried")} />}
    </>
  );
}
