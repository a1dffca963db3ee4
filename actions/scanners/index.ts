export * from "./guard/allowances.ts";
export * from "./guard/guard.ts";
export { type Reply, guardedGet, portOf } from "./guard/request.ts";
export { canonicalHost, parseNetwork } from "./guard/addresses.ts";
