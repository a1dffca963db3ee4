export * from "./fields.ts";
export * from "./forms.ts";
export * from "./grants.ts";
