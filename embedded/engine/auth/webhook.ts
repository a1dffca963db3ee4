import { refusal, type RequestError, unexpected } from "../common/errors.ts";
import { forwardableHeaders, type HttpClient } from "../common/http-client.ts";
import { isObject, type Json, stringifyJson, tryParseJson } from "../common/json.ts";
import { type Headers, isSessionVariable, type Session } from "../common/session.ts";

const HOOK_TIMEOUT_MS = 30_000;

export interface AuthHook {
  url: string;
  mode: "GET" | "POST";
}

export interface Identity {
  session: Session;
  /** When a socket opened with this identity must close, in epoch milliseconds. */
  expiresAt?: number;
  cookies: string[];
}

function badReply(detail: unknown): RequestError {
  return unexpected("Invalid response from authorization hook", detail);
}

export async function askHook(
  http: HttpClient,
  { url, mode }: AuthHook,
  headers: Headers,
  request: Json,
): Promise<Identity> {
  const content =
    mode === "GET"
      ? { headers: forwardableHeaders(headers) }
      : { headers: {}, body: stringifyJson({ headers, request }) };
  const reply = await http
    .send({ url, ...content, timeoutMs: HOOK_TIMEOUT_MS, isRepeatable: true })
    .catch((error: unknown) => {
      throw unexpected("webhook authentication request failed", error);
    });
  if (reply.status === 401) {
    throw refusal("access-denied", "Authentication hook unauthorized this request");
  }
  if (reply.status !== 200) throw badReply(`The auth hook answered with status ${reply.status}.`);

  const fields = stringFields(reply.body);
  const sessionFields = Object.entries(fields).filter(([name]) => isSessionVariable(name));
  const variables = Object.fromEntries(
    sessionFields.map(([name, value]) => [name.toLowerCase(), value]),
  );
  const role = variables["x-hasura-role"];
  if (!role) throw badReply("The auth hook gave no x-hasura-role.");
  return { session: { role, variables }, expiresAt: expiry(fields), cookies: reply.cookies };
}

function stringFields(body: string): Record<string, string> {
  const json = tryParseJson(body);
  if (!isObject(json) || Object.values(json).some((value) => typeof value !== "string")) {
    throw badReply("The auth hook must answer with a JSON object of strings.");
  }
  return json as Record<string, string>;
}

/** Hasura reads these from the reply's body, spelled exactly so, and not from its headers. */
function expiry(fields: Record<string, string>): number | undefined {
  const maxAge = /\bmax-age=(\d+)/.exec(fields["Cache-Control"] ?? "")?.[1];
  if (maxAge !== undefined) return Date.now() + Number(maxAge) * 1000;
  const expires = Date.parse(fields.Expires ?? "");
  return Number.isNaN(expires) ? undefined : expires;
}
