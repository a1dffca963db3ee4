export * from "./overall-status.ts";
