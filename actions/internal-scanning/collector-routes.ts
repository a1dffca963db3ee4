import { readFile } from "node:fs/promises";
import { PUBLIC_ROUTE, type Routes, inTurn, transact } from "#actions/common";
import { Refusal } from "#domain/common";
import {
  COLLECTOR_LIMITS,
  COLLECTOR_REPORT_PATH,
  COLLECTOR_SCRIPTS,
  collectorScriptPath,
  readCollectorReport,
} from "#domain/internal-scanning";
import { takeReport } from "./take-report.ts";

const REPORT_ROUTE = {
  bodyLimit: COLLECTOR_LIMITS.bytes,
  // A whole office reports from one address, and often in the same minute.
  config: { rateLimit: { max: COLLECTOR_LIMITS.reportsEachMinute, timeWindow: "1 minute" } },
};

export const collectorRoutes: Routes = (app, { runtime }) => {
  for (const name of Object.values(COLLECTOR_SCRIPTS)) {
    app.get(collectorScriptPath(name), PUBLIC_ROUTE, async (_request, reply) => {
      const script = await readFile(new URL(`collectors/${name}`, import.meta.url));
      return reply.type("text/plain; charset=utf-8").send(script);
    });
  }

  app.post(COLLECTOR_REPORT_PATH, REPORT_ROUTE, async ({ body }, reply) => {
    if (typeof body !== "string") {
      throw new Refusal("Send the report as text/plain.", "invalid-input");
    }
    const report = readCollectorReport(body);
    // A project takes reports in turn, and a crowd waiting in Postgres would hold every connection.
    const message = await inTurn(report.code, () =>
      transact(runtime, { cause: "collectorReport" }, (context) => takeReport(context, report)),
    );
    return reply.code(201).send({ message });
  });
};
