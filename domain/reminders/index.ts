export * from "./windows.ts";
