import type { CategoryContent } from "#domain/question-sets";
import { boundaryQuestions } from "./scope-boundary.ts";
import { inventoryQuestions } from "./scope-inventory.ts";

export const scope: CategoryContent = {
  slug: "scope",
  name: "Scope",
  description: "The sites, networks, devices and cloud services that the certificate covers.",
  questions: [...boundaryQuestions, ...inventoryQuestions],
};
