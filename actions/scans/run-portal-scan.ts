import type { LongJob, Runtime } from "#actions/common";
import { type ScanRun, finishScan, recordFindings, runScan } from "#actions/findings";
import { readTrustedProject } from "#actions/projects";
import { noteTargetResult, scannableTargets, stillScannable } from "#actions/scan-targets";
import { type Examination, ScannerFault } from "#actions/scanners";
import { Refusal } from "#domain/common";
import type { Coverage, MachineVisit } from "#domain/findings";
import { requireReady } from "./readiness.ts";
import { NO_ANSWER, scanTarget } from "./scan-target.ts";

const TIME_LIMIT_MINUTES = 6 * 60;
const MOST_NOTES = 50;
const MOST_FAILURES_QUOTED = 5;

function firstOf(lines: string[], most: number): string[] {
  const rest = lines.length - most;
  return rest > 0 ? [...lines.slice(0, most), `There are ${rest} more like these.`] : lines;
}

/** Why one target failed. Anything that is not about that target ends the try instead. */
function failureOf(error: unknown, { signal }: ScanRun, { onError }: Runtime): string {
  signal.throwIfAborted();
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof ScannerFault)) throw error;
  onError(error);
  return `${error.summary}, which has been reported to the portal's operator.`;
}

/** Scans each target in turn, and records what it finds as it goes. */
export async function scanProject(runtime: Runtime, run: ScanRun): Promise<void> {
  const { scan, signal, transact } = run;
  const { ready, heldBack } = await transact(async (context) => {
    const project = await readTrustedProject(context, scan.project_id);
    await requireReady(context, project);
    return scannableTargets(context, project);
  });
  const notes = new Set(heldBack.map(({ value, reason }) => `${value} was left out: ${reason}.`));
  const failures: string[] = [];
  // Held until the end, since only a scan that succeeds may close a finding.
  const examined: Coverage[] = [];
  const reached = new Map<string, MachineVisit>();
  let hasMetSilence = false;

  for (const [index, target] of ready.entries()) {
    if (!(await transact((context) => stillScannable(context, target.id)))) {
      failures.push(`${target.value} was paused or removed during the scan.`);
      continue;
    }
    const examination: Examination = {
      signal,
      progress: (share, step) => run.progress((100 * (index + share)) / ready.length, step),
      note: (text) => void notes.add(text),
      async record({ records, coverage }) {
        signal.throwIfAborted();
        await transact(async (context) => {
          await recordFindings(context, scan, [{ records, coverage: [] }]);
          for (const part of coverage) examined.push({ ...part, scannedAt: context.now });
          for (const { asset, host } of [...records, ...coverage]) {
            reached.set(asset, { asset, host, scannedAt: context.now, isWhole: true });
          }
        });
      },
    };
    const failure = await scanTarget(run, target, examination).then(
      () => undefined,
      (error: unknown) => failureOf(error, run, runtime),
    );
    hasMetSilence ||= failure === NO_ANSWER;
    if (failure) failures.push(`${target.value} could not be scanned. ${failure}`);
    await transact((context) => noteTargetResult(context, target.id, failure));
  }

  // For an audit, an address that answers nothing is a result, which the auditor can confirm.
  if (failures.length === ready.length && !(scan.is_for_audit && hasMetSilence)) {
    throw new Refusal(firstOf(failures, MOST_FAILURES_QUOTED).join(" "));
  }
  const allNotes = firstOf([...failures, ...notes], MOST_NOTES);
  await transact(async (context) => {
    const visits = [...reached.values()];
    await recordFindings(context, scan, [{ records: [], coverage: examined, visits }]);
    await finishScan(context, scan, allNotes);
  });
}

export const runPortalScan: LongJob<{ projectId: number; scanId: string }> = {
  name: "run-portal-scan",
  lane: "scans",
  run(runtime, { scanId }, attempt) {
    const limits = { timeLimitMinutes: TIME_LIMIT_MINUTES };
    return runScan(runtime, scanId, attempt, limits, (run) => scanProject(runtime, run));
  },
};
