export * from "./notify.ts";
