import type { Context, Handlers } from "#actions/common";

export async function refreshReadiness(_context: Context, _organisationId: string): Promise<void> {}

export const handlers = { actions: {} } satisfies Handlers;
