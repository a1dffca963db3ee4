export * from "./pdf/index.ts";
export * from "./spreadsheet.ts";
