export type { SecretOwner } from "./cipher.ts";
export * from "./store.ts";
