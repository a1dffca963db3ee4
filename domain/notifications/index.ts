export * from "./delivery.ts";
export * from "./inputs.ts";
