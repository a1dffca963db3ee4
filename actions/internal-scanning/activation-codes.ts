import {
  ACTOR_NAME,
  type CallerContext,
  type Row,
  defineAction,
  randomToken,
  refuseImpersonator,
  sha256,
} from "#actions/common";
import { lockScanningProject } from "#actions/findings";
import { type Project, ownedBy, recordActivity } from "#actions/projects";
import { type SecretOwner, readSecret, storeSecret } from "#actions/secrets";
import { Refusal } from "#domain/common";
import { SYSTEMS, type System, activationCodeInput } from "#domain/internal-scanning";

type Code = Row<"activation_code">;

/** Lets a secret scanner recognise a code that has leaked. */
const PREFIX = "gatehouse_device_";

function secretOf({ id, organisation_id }: Code): SecretOwner {
  return { organisationId: organisation_id, table: "activation_code", rowId: id };
}

function noCode(system: System): Refusal {
  return new Refusal(`There is no activation code for ${SYSTEMS[system].label}.`);
}

interface LockedCode {
  project: Project;
  present: Code | undefined;
  /** Puts what was done on the timeline. */
  record: (verb: string) => Promise<void>;
}

async function lockCode(
  context: CallerContext,
  input: { projectId: number; system: System },
): Promise<LockedCode> {
  const project = await lockScanningProject(context, input.projectId, ["internal"]);
  refuseImpersonator(context.caller, "see or change an activation code");
  const present = await context.tx
    .selectFrom("activation_code")
    .selectAll()
    .where("project_id", "=", project.id)
    .where("system", "=", input.system)
    .executeTakeFirst();
  const record = (verb: string): Promise<void> =>
    recordActivity(context, project, {
      type: `activation-code-${verb}`,
      summary: `Activation code for ${SYSTEMS[input.system].label} ${verb}`,
    });
  return { project, present, record };
}

async function destroy(context: CallerContext, code: Code): Promise<void> {
  await context.tx.deleteFrom("activation_code").where("id", "=", code.id).execute();
}

export const issueActivationCode = defineAction(activationCodeInput, async (context, input) => {
  const { project, present, record } = await lockCode(context, input);
  if (present) await destroy(context, present);
  const code = PREFIX + randomToken(24);
  const row = await context.tx
    .insertInto("activation_code")
    .values({
      ...ownedBy(project),
      system: input.system,
      code_hash: sha256(code),
      created_by_name: ACTOR_NAME,
      created_at: context.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await storeSecret(context, secretOf(row), code);
  await record(present ? "replaced" : "created");
  return { codeId: row.id, code };
});

export const revealActivationCode = defineAction(activationCodeInput, async (context, input) => {
  const { present, record } = await lockCode(context, input);
  const code = present && (await readSecret(context, secretOf(present)));
  if (!present || !code) throw noCode(input.system);
  await record("viewed");
  return { codeId: present.id, code };
});

export const revokeActivationCode = defineAction(activationCodeInput, async (context, input) => {
  const { present, record } = await lockCode(context, input);
  if (!present) throw noCode(input.system);
  await destroy(context, present);
  await record("revoked");
  return { codeId: present.id };
});
