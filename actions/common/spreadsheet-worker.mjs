// Plain JavaScript, since a new thread has no TypeScript loader until it registers one.
import { parentPort, workerData } from "node:worker_threads";
import { register } from "tsx/esm/api";

register();
const { renderSpreadsheet } = await import("./spreadsheet.ts");

parentPort.postMessage(await renderSpreadsheet(workerData));
