import type { Handlers } from "#actions/common";
import { reviewAllEvidence } from "./review.ts";

export { loadEvidence } from "./load-evidence.ts";
export {
  type Reviewer,
  lockEvidence,
  requestReview,
  reviewEvidence,
  reviewWith,
} from "./review.ts";

export const handlers = { actions: {}, jobs: [reviewAllEvidence] } satisfies Handlers;
