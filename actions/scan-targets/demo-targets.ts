import type { CallerContext, Context } from "#actions/common";
import type { Project } from "#actions/projects";
import { loadUser } from "#actions/tenancy";
import { type Login, readTarget, targetedKindOf } from "#domain/scan-targets";
import { saveLogin } from "./logins.ts";
import { recordConsent } from "./record-consent.ts";
import { type TargetRow, insertTargets, updateTargets } from "./records.ts";

/** For the demo, whose reserved names and addresses the guard would refuse. A scan still asks it. */
export async function addDemoTarget(
  context: Context,
  project: Project,
  text: string,
): Promise<TargetRow> {
  const reading = readTarget(targetedKindOf(project), text);
  if ("problem" in reading) throw new Error(`${text}: ${reading.problem}`);
  const [target] = await insertTargets(context, project, [reading]);
  return target as TargetRow;
}

/** The same, approved and with the caller's consent. Gives the target's id. */
export async function addReadyTarget(
  context: CallerContext,
  project: Project,
  text: string,
  login?: Login,
): Promise<string> {
  const target = await addDemoTarget(context, project, text);
  const { full_name: name, email } = await loadUser(context, context.caller.userId);
  await recordConsent(context, project, [target], { name, email, byLink: false });
  await updateTargets(context, [target], {
    ownership: "proven",
    proof: "approval",
    ownership_changed_at: context.now,
    decision_reason: "It is part of the demo.",
  });
  if (login) await saveLogin(context, target, login);
  return target.id;
}
