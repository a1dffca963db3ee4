import { type CallerContext, type Routes, transact } from "#actions/common";
import { recordActivity } from "#actions/projects";
import { loadGuard } from "#actions/scanners";
import { type CheckedProof, PROOF_LABELS, type ProofCheck, proofInput } from "#domain/scan-targets";
import { PROJECT_WORKERS } from "#domain/tenancy";
import { proofProblem } from "./find-proof.ts";
import { lockTarget, readStoredTarget } from "./load.ts";
import { updateTargets } from "./records.ts";

/** Each check makes the portal call out, so it is limited like a public route. */
const LIMITED = { config: { rateLimit: { max: 60, timeWindow: "1 minute" } } };

async function recordProof(context: CallerContext, id: string, proof: CheckedProof): Promise<void> {
  const { project, target } = await lockTarget(context, id);
  if (target.ownership === "proven") return;
  await updateTargets(context, [target], {
    ownership: "proven",
    proof,
    ownership_changed_at: context.now,
    decision_reason: null,
    decided_by_name: null,
  });
  const summary = `Ownership of ${target.value} proven by a ${PROOF_LABELS[proof]}`;
  await recordActivity(context, project, { type: "ownership-proven", summary });
}

/** A route, since an action would hold its transaction open while it waited on the network. */
export const ownershipRoutes: Routes = (app, { runtime, callerOf }) => {
  app.post("/api/scan-targets/check-ownership", LIMITED, async (request): Promise<ProofCheck> => {
    const occasion = { cause: "check-ownership", caller: await callerOf(request, PROJECT_WORKERS) };
    const { targetId, proof } = await proofInput.validate(request.body ?? {}, {
      abortEarly: false,
    });
    const { target, guard } = await transact(runtime, occasion, async (context) => ({
      target: await readStoredTarget(context, targetId),
      guard: await loadGuard(context),
    }));
    if (target.ownership === "proven") return { problem: null };
    const problem = await proofProblem(guard, target, proof);
    if (!problem)
      await transact(runtime, occasion, (context) => recordProof(context, targetId, proof));
    return { problem: problem ?? null };
  });
};
