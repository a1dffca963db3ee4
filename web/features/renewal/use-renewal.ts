import { useMemo } from "react";
import type { History, PastReplies } from "#domain/renewal";
import { type Loadable, together, useLive, useReadAt } from "#web/lib/use-live.ts";
import {
  RenewalDocument,
  RenewalHistoryDocument,
  type RenewalSubscription,
} from "./use-renewal.generated.ts";

type RenewalRow = RenewalSubscription["ce_renewal"][number];
export type SectionConfirmation = RenewalRow["confirmations"][number];

export interface Renewal extends RenewalRow {
  /** By the id of this year's answer. */
  histories: Map<string, History>;
  retired: PastReplies;
}

/** Follows the small row. Last year's answers change only with that row's id, so are read once. */
export function useRenewal(projectId: number): Loadable<{ renewal: Renewal | undefined }> {
  const live = useLive(RenewalDocument, { projectId });
  const row = live.data?.ce_renewal[0];
  const past = useReadAt(row?.id, RenewalHistoryDocument, { projectId });
  const answers = past.data?.ce_renewal_answer;
  const histories = useMemo(
    () => new Map(answers?.map(({ answer_id: id, history }) => [id, history])),
    [answers],
  );
  const { data, ...failure } = together(live, past);
  const retired = data?.past[0]?.retired ?? [];
  return { ...failure, data: data && { renewal: row && { ...row, histories, retired } } };
}
