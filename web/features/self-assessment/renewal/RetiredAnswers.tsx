import type { ReactNode } from "react";
import { countOf } from "#domain/common";
import { Disclosure } from "#web/features/question-sets/index.ts";
import { PastAnswers, type Renewal } from "#web/features/renewal/index.ts";

export function RetiredAnswers({ renewal: { retired } }: { renewal: Renewal }): ReactNode {
  if (retired.length === 0) return null;
  return (
    <Disclosure label={`${countOf(retired.length, "question")} no longer asked`}>
      <PastAnswers replies={retired} />
    </Disclosure>
  );
}
