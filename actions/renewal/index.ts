import type { Handlers } from "#actions/common";
import { carryOverAnswers } from "./carry-over.ts";
import { confirmSection } from "./confirm-section.ts";

export { keepComparison } from "./carry-over.ts";
export { confirmationProblem } from "./confirm-section.ts";

export const handlers = { actions: { carryOverAnswers, confirmSection } } satisfies Handlers;
