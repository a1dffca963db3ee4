import { sql } from "kysely";
import { type Day, Refusal, dayOf } from "#domain/common";
import type { Role } from "#domain/tenancy";
import type { Database, Tx } from "./database.ts";
import type { FileStore } from "./file-store.ts";
import type { IdentityDirectory } from "./identity-directory.ts";
import { UncertainCommit, isDatabaseRefusal } from "./outage.ts";
import { currentRequestId } from "./request-id.ts";
import type { Vault } from "./vault.ts";
import type { GraphSettings, HubSpotSettings, StripeSettings } from "./vendors.ts";

/** The caller's name, with that of anyone who is acting for them. Null in a job. */
export const ACTOR_NAME = sql<string>`private.actor_name()`;

/** What lasts as long as the service does. */
export interface Runtime {
  database: Database;
  files: FileStore;
  identity: IdentityDirectory;
  /** Without it, mail goes no further than the outbox page. */
  smtp: { url: string; from: string } | undefined;
  /** Seals the audit trail. It is never stored in Postgres. */
  auditKey: string;
  /** Encrypts stored secrets. It is never stored in Postgres either. */
  secretsKey: string;
  /** Without it, a penetration test's credentials are encrypted in Postgres. */
  vault?: Vault;
  /** Without it, everything is paid for by invoice. */
  stripe?: StripeSettings;
  /** Without it, nothing goes to a CRM. */
  hubspot?: HubSpotSettings;
  /** Without it, Microsoft Graph is never called. */
  graph?: GraphSettings;
  /** Where to fetch CISA's list of exploited vulnerabilities each day. */
  kevFeedUrl?: string;
  /** The RSS and Atom feeds whose items become drafts of threat reports. */
  threatFeedUrls?: string[];
  /** Without it, scans and ownership checks reach only allowed ranges, and look up no name. */
  scansInternet?: boolean;
  /** Set when other processes run the scans, so that what is installed here says nothing. */
  scansElsewhere?: boolean;
  /** Without it, an archive can be sent only to this machine. */
  sendsBeyondLoopback?: boolean;
  /** The ports of the portal and its database, which no webhook may call on this machine. */
  ownPorts?: number[];
  /** The operator's third-party scripts, which browsers load only with consent. */
  scripts?: { analyticsUrl?: string; tourUrl?: string };
  publicUrl: string;
  firmName: string;
  onError: (error: unknown) => void;
}

/** A user, acting in one of their roles. */
export interface Caller {
  userId: string;
  role: Role;
  organisationId: string;
  /** Their own organisation and, for a partner, its clients. */
  reach: string[];
  /** Who is really there, while this user is being impersonated. */
  impersonatorId?: string;
  /** Set when a program sent the request, not someone who signed in. */
  usesApiToken?: true;
}

/** One transaction. Rules read the time from here, never from the clock. */
export interface Context extends Omit<Runtime, "database"> {
  tx: Tx;
  now: Date;
  today: Day;
  /** Missing for a job, and for a visitor on a public page. */
  caller?: Caller;
  /** Registers how to undo something done outside Postgres, should the transaction fail. */
  onRollback: (undo: () => Promise<unknown>) => void;
}

export interface CallerContext extends Context {
  caller: Caller;
}

export interface Occasion {
  /** The action, job or route at work, for the audit trail. */
  cause: string;
  caller?: Caller;
  now?: Date;
}

/** The audit triggers read this, as they read what Hasura sets for a mutation. */
export async function nameInAudit(tx: Tx, { cause, caller }: Occasion): Promise<void> {
  const session = JSON.stringify({
    "x-hasura-user-id": caller?.userId,
    "x-hasura-role": caller?.role,
    "x-hasura-impersonator-id": caller?.impersonatorId,
    "x-hasura-cause": cause,
    "x-hasura-request-id": currentRequestId(),
  });
  await sql`select set_config('hasura.user', ${session}, true)`.execute(tx);
}

/** Carries on in the same transaction as someone else, or at another time. */
export async function onOccasion<Given extends Occasion>(
  context: Omit<Context, "now" | "today">,
  occasion: Given,
): Promise<Context & Given> {
  const { caller, now = new Date() } = occasion;
  await nameInAudit(context.tx, occasion);
  return { ...context, caller, ...occasion, now, today: dayOf(now) };
}

export async function transact<Given extends Occasion, Result>(
  { database, ...runtime }: Runtime,
  occasion: Given,
  work: (context: Context & Given) => Promise<Result>,
): Promise<Result> {
  const undoings: (() => Promise<unknown>)[] = [];
  const onRollback: Context["onRollback"] = (undo) => undoings.push(undo);
  // Kept here because a rollback on a lost connection fails too, and its error would hide this one.
  let working: Promise<Result> | undefined;
  try {
    return await database.transaction().execute(async (tx) => {
      working = work(await onOccasion({ ...runtime, tx, onRollback }, occasion));
      return working;
    });
  } catch (error) {
    const [outcome] = await Promise.allSettled(working ? [working] : []);
    // The rows may have landed, so what they refer to must stay.
    if (outcome?.status === "fulfilled" && !isDatabaseRefusal(error)) {
      throw new UncertainCommit(error);
    }
    for (const undo of undoings.toReversed()) await undo().catch(runtime.onError);
    throw outcome?.status === "rejected" ? outcome.reason : error;
  }
}

/** For what only the person themselves may do: sign, consent, or handle a secret or a token. */
export function refuseImpersonator({ impersonatorId }: Caller, what: string): void {
  if (impersonatorId)
    throw new Refusal(`You cannot ${what} while acting as someone else.`, "forbidden");
}

export async function callerName({ tx }: CallerContext): Promise<string> {
  const { name } = await tx.selectNoFrom(ACTOR_NAME.as("name")).executeTakeFirstOrThrow();
  return name;
}
