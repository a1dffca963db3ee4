import type { Handlers } from "#actions/common";
import { drawBoardReport } from "./draw.ts";
import { queueMonthlyBoardReports } from "./monthly.ts";
import { requestBoardReport } from "./request.ts";
import { setMonthlyBoardReport } from "./setting.ts";

export { drawReport } from "./draw.ts";
export { loadBoardFacts } from "./facts/load.ts";
export { renderBoardReport } from "./pdf/render.ts";
export { queueMonthlyBoardReports };

export const handlers = {
  actions: { requestBoardReport, setMonthlyBoardReport },
  jobs: [queueMonthlyBoardReports],
  longJobs: [drawBoardReport],
} satisfies Handlers;
