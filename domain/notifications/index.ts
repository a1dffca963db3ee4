export * from "./catalogue.ts";
export * from "./choices.ts";
export * from "./delivery.ts";
export * from "./inputs.ts";
export type { PenEvent } from "./pen-events.ts";
export { RENEWAL_OPEN_EVENT } from "./renewal-events.ts";
export { BOARD_REPORT_EVENT } from "./report-events.ts";
