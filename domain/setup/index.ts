export * from "./firm-details.ts";
