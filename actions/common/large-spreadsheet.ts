import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { inTurn } from "./in-turn.ts";
import { type TextSheet, renderSpreadsheet } from "./spreadsheet.ts";

const WORKER = new URL("./spreadsheet-worker.mjs", import.meta.url);

/** Up to this, writing the file takes less time than starting a thread. */
const FEW_ROWS = 200;

async function renderInThread(sheets: TextSheet[]): Promise<Buffer> {
  const worker = new Worker(WORKER, { workerData: sheets, execArgv: [] });
  try {
    const [bytes] = (await once(worker, "message")) as [Uint8Array];
    return Buffer.from(bytes);
  } finally {
    await worker.terminate();
  }
}

/** The same as `renderSpreadsheet`, but other requests keep being answered meanwhile. */
export function renderLargeSpreadsheet(sheets: TextSheet[]): Promise<Buffer> {
  if (sheets.every(({ rows }) => rows.length <= FEW_ROWS)) return renderSpreadsheet(sheets);
  // One thread runs at a time, since each holds a whole workbook in memory.
  return inTurn("spreadsheet", () => renderInThread(sheets));
}
