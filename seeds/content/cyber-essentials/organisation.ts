import type { CategoryContent } from "#domain/question-sets";
import { applicationQuestions } from "./organisation-application.ts";
import { identityQuestions } from "./organisation-identity.ts";

export const organisation: CategoryContent = {
  slug: "organisation",
  name: "Your organisation",
  description: "Who the certificate is for, and why you are applying.",
  questions: [...identityQuestions, ...applicationQuestions],
};
