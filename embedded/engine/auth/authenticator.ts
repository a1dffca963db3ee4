import { createHash, timingSafeEqual } from "node:crypto";
import { refusal } from "../common/errors.ts";
import type { HttpClient } from "../common/http-client.ts";
import type { Json } from "../common/json.ts";
import { ADMIN_ROLE } from "../common/names.ts";
import { type Headers, isSessionVariable } from "../common/session.ts";
import { askHook, type AuthHook, type Identity } from "./webhook.ts";

const SECRET_HEADER = "x-hasura-admin-secret";

function digest(secret: string): Buffer {
  return createHash("sha256").update(secret).digest();
}

export class Authenticator {
  private readonly http: HttpClient;
  private readonly secretDigest: Buffer;
  private readonly hook?: AuthHook;

  constructor(http: HttpClient, adminSecret: string, hook?: AuthHook) {
    if (adminSecret === "") throw new Error("The admin secret may not be empty.");
    this.http = http;
    this.secretDigest = digest(adminSecret);
    this.hook = hook;
  }

  /** `request` is the GraphQL request, for a hook in POST mode; a socket has none yet. */
  async identify(headers: Headers, request: Json): Promise<Identity> {
    const secret = headers[SECRET_HEADER];
    if (secret !== undefined) return this.identifyAdmin(secret, headers);
    if (this.hook) return askHook(this.http, this.hook, headers, request);
    throw refusal("access-denied", `${SECRET_HEADER} required, but not found`);
  }

  /** The holder of the secret may act in any role, with any session variables. */
  private identifyAdmin(secret: string, headers: Headers): Identity {
    if (!timingSafeEqual(digest(secret), this.secretDigest)) {
      throw refusal("access-denied", `invalid ${SECRET_HEADER}`);
    }
    const role = headers["x-hasura-role"] ?? ADMIN_ROLE;
    const given = Object.entries(headers).filter(
      ([name]) => isSessionVariable(name) && name !== SECRET_HEADER,
    );
    const variables = { ...Object.fromEntries(given), "x-hasura-role": role };
    return { session: { role, variables }, cookies: [] };
  }
}
