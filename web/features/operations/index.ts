export { reportError, reportUncaughtErrors } from "./report-error.ts";
