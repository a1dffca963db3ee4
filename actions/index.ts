export { issueOperatorToken, offerFirstAdmin, queueSecondFactorReset } from "#actions/accounts";
export * from "#actions/integrations";
export { type Core, type CoreOptions, createCore } from "./core.ts";
export type { Actions } from "./generated/actions.ts";
export { perform } from "./perform.ts";
export { type LaneState, queueState } from "./queue-state.ts";
export { type ActionName, QUESTIONNAIRES, reviewNow } from "./registry.ts";
export { type Service, type ServiceOptions, createService } from "./service.ts";
