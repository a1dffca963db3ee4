export * from "./check-content.ts";
export * from "./download.ts";
export * from "./store.ts";
export { type Table, type TableRow, readTable } from "./tables/read-table.ts";
