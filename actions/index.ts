export { issueOperatorToken, offerFirstAdmin, queueSecondFactorReset } from "#actions/accounts";
export * from "#actions/integrations";
export type { Actions } from "./generated/actions.ts";
export { perform } from "./perform.ts";
export { type ActionName, QUESTIONNAIRES, reviewNow } from "./registry.ts";
export { type Service, type ServiceOptions, createService } from "./service.ts";
