import { defineAction, refuseImpersonator } from "#actions/common";
import { loadUser } from "#actions/tenancy";
import { signDeclarationInput } from "#domain/self-assessment";
import { beginMove } from "./assessment.ts";
import { sign } from "./signatures.ts";

export const signDeclaration = defineAction(signDeclarationInput, async (context, input) => {
  refuseImpersonator(context.caller, "sign a declaration");
  const { project } = await beginMove(context, input.projectId, "sign");
  const { email } = await loadUser(context, context.caller.userId);
  await sign(context, project, { ...input, email });
  return { projectId: project.id };
});
