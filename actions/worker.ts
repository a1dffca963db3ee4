import { Logger, type TaskList, parseCronItems, run } from "graphile-worker";
import { type Runtime, enqueue, openPool, transact } from "#actions/common";
import { JOBS } from "./registry.ts";

const CONCURRENCY = 3;

export interface Worker {
  stop(): Promise<void>;
}

export async function startWorker(
  runtime: Runtime,
  databaseUrl: string,
  onError: (error: unknown) => void,
): Promise<Worker> {
  const taskList: TaskList = {};
  for (const job of JOBS) {
    taskList[job.name] = (payload) =>
      transact(runtime, { cause: job.name }, (context) => job.run(context, payload));
  }
  const schedule = JOBS.flatMap(({ name, schedule: match }) =>
    match ? { task: name, match } : [],
  );
  await transact(runtime, { cause: "start" }, async (context) => {
    for (const job of JOBS.filter((each) => each.schedule)) await enqueue(context, job, {});
  });

  const pgPool = openPool(databaseUrl, CONCURRENCY + 1);
  const runner = await run({
    pgPool,
    taskList,
    parsedCronItems: parseCronItems(schedule),
    concurrency: CONCURRENCY,
    noHandleSignals: true,
    logger: new Logger(() => (level, message) => {
      if (String(level) === "error") onError(new Error(message));
    }),
  });
  return {
    async stop() {
      await runner.stop();
      await pgPool.end();
    },
  };
}
