export { followAnswers } from "./follow-answers.ts";
export { refreshFlags } from "./refresh-flags.ts";
