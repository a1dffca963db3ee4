import { type CallerContext, type Context, type Occasion, transact } from "#actions/common";
import { borrowedRuntime } from "./service.ts";
import type { TestUser } from "./tenants.ts";

/** Runs `work` in a transaction that is rolled back, for what would reach every tenant. */
export async function inTrial<Given extends Occasion>(
  occasion: Given,
  work: (context: Context & Given) => Promise<void>,
  runtime = borrowedRuntime(),
): Promise<void> {
  const rollBack = new Error("Roll back");
  await transact(runtime, occasion, async (context) => {
    await work(context);
    throw rollBack;
  }).catch((error: unknown) => {
    if (error !== rollBack) throw error;
  });
}

/** The same, as this user. */
export function inTrialAs(
  { id: userId, role, organisationId }: TestUser,
  work: (context: CallerContext) => Promise<void>,
  runtime = borrowedRuntime(),
): Promise<void> {
  const caller = { userId, role, organisationId, reach: [organisationId] };
  return inTrial({ cause: "test", caller }, work, runtime);
}
