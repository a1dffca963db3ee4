import type { FastifyPluginAsync } from "fastify";
import pg from "pg";
import { createAccount, type NewAccount } from "./accounts.ts";
import { createDirectory, type Directory } from "./directory.ts";
import { loadInstallation } from "./installation.ts";
import { createProvider } from "./provider.ts";
import { REALM_PATH } from "./realm.ts";
import { identityRoutes } from "./routes.ts";
import { installSchema, sweepExpired } from "./schema.ts";
import type { SignInEvent } from "./sign-in-routes.ts";

const SWEEP_INTERVAL_MS = 10 * 60 * 1000;

export interface IdentityOptions {
  databaseUrl: string;
  /** The origin that browsers use, with no trailing slash. */
  publicUrl: string;
  firmName: string;
  onError: (error: unknown) => void;
  /** Told of every password and code that is tried on the sign-in page. */
  onSignIn?: (event: SignInEvent) => void;
}

export interface Identity {
  issuer: string;
  directory: Directory;
  /** Everything under /realms/gatehouse/. */
  routes: FastifyPluginAsync;
  /** Returns the subject. Refuses an email address that already has an account. */
  createAccount: (account: NewAccount) => Promise<string>;
  close: () => Promise<void>;
}

/** An OpenID Connect provider that keycloak-js can use in place of Keycloak. */
export async function createIdentity(options: IdentityOptions): Promise<Identity> {
  const { databaseUrl, publicUrl, firmName, onError, onSignIn } = options;
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 5 });
  pool.on("error", onError);

  await installSchema(pool);
  await sweepExpired(pool);
  const installation = await loadInstallation(pool, publicUrl + REALM_PATH);
  const provider = createProvider({ pool, installation, publicUrl, firmName });
  provider.on("server_error", (_context, error) => onError(error));
  const sweeper = setInterval(() => void sweepExpired(pool).catch(onError), SWEEP_INTERVAL_MS);

  return {
    issuer: installation.issuer,
    directory: createDirectory(pool, installation.issuer),
    routes: identityRoutes({ provider, pool, publicUrl, firmName, onError, onSignIn }),
    createAccount: (account) => createAccount(pool, account),
    close() {
      clearInterval(sweeper);
      return pool.end();
    },
  };
}
