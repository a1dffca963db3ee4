export * from "./inputs.ts";
export * from "./request.ts";
