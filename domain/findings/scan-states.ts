/** The states of a scan that has not ended. */
export const UNDER_WAY = ["queued", "running"] as const;

export function isUnderWay(scan: { state: string } | null | undefined): boolean {
  return UNDER_WAY.some((state) => state === scan?.state);
}
