/** Staff's reads whose answer is a sum over a whole table, so that no index can shorten them. */
export const WHOLE_BY_NATURE: Record<string, string[]> = {
  WaitingChargeTotal: ["charge"],
};
