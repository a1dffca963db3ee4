import type { Rule } from "../rule.ts";
import { ASK, closedRule } from "./closed.ts";
import { SCOPE } from "./requirements.ts";

export const SCOPE_RULES: Rule[] = [
  closedRule("requirements-read", SCOPE.understood, {
    why: "The scheme's requirements have not been read, and the declaration says that they are met.",
    fix: "Read them on the NCSC's website, and check your answers against them.",
    mark: ASK,
  }),
];
