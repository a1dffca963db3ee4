import type { IncomingMessage } from "node:http";
import { QualysErrorReply } from "#actions/scan-reports";

/** Why a call gave nothing, in words for the user, and whether to try it again. */
export interface Setback {
  reason: string;
  /** A limit will lift. An outage may not. With neither, trying again cannot help. */
  kind?: "limit" | "outage";
  /** How long Qualys asked us to wait. */
  seconds?: number;
}

type Reply = Pick<IncomingMessage, "statusCode" | "headers">;

const FOR_ADMIN = "A platform admin needs to check the connection.";
const BAD_LOGIN = `Qualys did not accept the username and password. ${FOR_ADMIN}`;
const MAINTENANCE = "Qualys is unavailable, or down for maintenance.";
const RATE_LIMIT = "The Qualys subscription has used its allowance of calls.";
const CONCURRENCY_LIMIT = "The Qualys subscription is busy with other calls.";

const FINAL: Record<string, string | undefined> = {
  2000: BAD_LOGIN,
  2001: `The Qualys account has expired. ${FOR_ADMIN}`,
  2003: `The Qualys account has not finished its registration. ${FOR_ADMIN}`,
};

export function secondsIn(text: unknown): number | undefined {
  return typeof text === "string" && /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

function ofErrorReply({ headers }: Reply, error: QualysErrorReply): Setback {
  const { qualysCode: code = "", items, message } = error;
  if (code === "1965") {
    const seconds = secondsIn(items.SECONDS_TO_WAIT ?? headers["x-ratelimit-towait-sec"]);
    return { kind: "limit", reason: RATE_LIMIT, seconds };
  }
  if (code === "1960") return { kind: "limit", reason: CONCURRENCY_LIMIT };
  if (code === "1999") return { kind: "outage", reason: MAINTENANCE };
  // Such as 1903 and 1905, whose own text names the parameter that is at fault.
  const said = message.slice(message.indexOf(": ") + 2);
  return { reason: FINAL[code] ?? `Qualys refused the request (code ${code}): ${said}` };
}

/** For a reply that is not a success. `error` is what reading its body threw, if anything. */
export function setbackOf(reply: Reply, error: unknown, path: string): Setback {
  const { statusCode: status = 0, headers } = reply;
  if (status >= 500) {
    return { kind: "outage", reason: MAINTENANCE, seconds: secondsIn(headers["retry-after"]) };
  }
  if (error instanceof QualysErrorReply) return ofErrorReply(reply, error);
  if (status === 409) {
    const seconds = secondsIn(headers["x-ratelimit-towait-sec"]) || undefined;
    return { kind: "limit", reason: seconds ? RATE_LIMIT : CONCURRENCY_LIMIT, seconds };
  }
  if (status === 401) return { reason: BAD_LOGIN };
  if (status === 404) {
    return { reason: `Qualys has nothing at ${path}. Its version may be retired. ${FOR_ADMIN}` };
  }
  return { reason: `Qualys answered with HTTP status ${status}. ${FOR_ADMIN}` };
}

/** For a connection that failed, or broke during the reply. */
export function setbackOfNetwork(error: unknown): Setback | undefined {
  const code = error instanceof Error && "code" in error ? String(error.code) : undefined;
  if (!code) return undefined;
  if (/CERT|TLS|SSL|SIGNATURE/.test(code)) {
    return { reason: `The Qualys server's certificate is not trusted (${code}). ${FOR_ADMIN}` };
  }
  return { kind: "outage", reason: `Qualys could not be reached (${code}).` };
}
