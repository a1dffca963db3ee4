import type { Database, ResultRow, Values } from "../execute/database.ts";
import type { Statement } from "../sql/statement.ts";

export type Lane = Pick<Database, "timedRead">;

const SLOW_MS = 25;

/**
 * Reads for one live query, on the slow lane's connections while it keeps being slow. One write can
 * concern several heavy queries, which would otherwise hold up every quick one.
 */
export function laneReader(
  lanes: { quick: Lane; slow: Lane },
  statement: Statement,
  values: Values,
): () => Promise<ResultRow[]> {
  let slowRuns = 0;
  return async () => {
    // One slow run may be no more than a pause of the process, or a connection's first plan.
    const lane = slowRuns >= 2 ? lanes.slow : lanes.quick;
    const [rows, ms] = await lane.timedRead(statement, values);
    slowRuns = ms > SLOW_MS ? slowRuns + 1 : 0;
    return rows;
  };
}
