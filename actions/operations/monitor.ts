import type { Lane } from "#domain/operations";

export interface ActionReport {
  action: string;
  outcome: "succeeded" | "refused" | "failed";
  seconds: number;
  userId: string;
  role: string;
  impersonatorId?: string;
}

export interface JobReport {
  job: string;
  lane: Lane;
  outcome: "succeeded" | "failed" | "interrupted";
  seconds: number;
  jobId: string;
  attempt: number;
}

/** Told what the service has done, for the logs and the metrics. */
export interface Monitor {
  actionEnded(report: ActionReport): void;
  jobEnded(report: JobReport): void;
  /** Jobs that a dead worker held have gone back to the queue. */
  jobsFreed(count: number): void;
}

/** Gives a function that says how many seconds have passed. */
export function stopwatch(): () => number {
  const began = performance.now();
  return () => (performance.now() - began) / 1000;
}
