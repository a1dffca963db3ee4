/** The last in each line. It never rejects. */
const lines = new Map<string, Promise<unknown>>();

/** Runs `work` once all earlier work with the same key has ended, however it ended. */
export async function inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
  const result = (lines.get(key) ?? Promise.resolve()).then(work);
  const last = result.catch(() => undefined);
  lines.set(key, last);
  await last;
  if (lines.get(key) === last) lines.delete(key);
  return result;
}
