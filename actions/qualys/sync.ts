import type { LongJob } from "#actions/common";
import { finishScan, runScan } from "#actions/findings";
import { syncDevices } from "./sync-devices.ts";
import { syncFindings } from "./sync-findings.ts";
import { openSession } from "./sync-session.ts";

/** Long enough to wait out two of Qualys's hourly allowances. */
const LIMITS = { timeLimitMinutes: 180 };

export const syncWithQualys: LongJob<{ scanId: string; projectId: number }> = {
  name: "sync-with-qualys",
  lane: "syncs",
  run: (runtime, { scanId }, attempt) =>
    runScan(runtime, scanId, attempt, LIMITS, async (run) => {
      const session = await openSession(run);
      const names = await syncDevices(session);
      if (names.size > 0) await syncFindings(session, names);
      await session.transact(async (context) => {
        await finishScan(context, run.scan, [...session.notes]);
        await context.tx
          .updateTable("qualys_link")
          .set({ synced_at: context.now })
          .where("latest_scan_id", "=", scanId)
          .execute();
      });
    }),
};
