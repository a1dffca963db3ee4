import http from "node:http";
import https from "node:https";
import { isIP } from "node:net";
import { TLSSocket } from "node:tls";
import { type Destination, portOf } from "#actions/scanners";
import { countOf } from "#domain/common";
import { ANSWER_SECONDS, type Outcome } from "#domain/webhooks";

const MOST_HEADER_BYTES = 16 * 1024;

export interface Posting {
  headers: Record<string, string>;
  body: string;
  /** Abandons the attempt, which then throws. */
  signal?: AbortSignal;
  /** For the whole exchange. */
  seconds?: number;
  /** The authority to trust, in place of Node's own. */
  ca?: string;
}

function open({ host, address }: Destination, url: URL, posting: Posting): http.ClientRequest {
  const options: https.RequestOptions = {
    method: "POST",
    agent: false,
    signal: posting.signal,
    host: address,
    port: portOf(url),
    path: url.pathname + url.search,
    maxHeaderSize: MOST_HEADER_BYTES,
    headers: {
      ...posting.headers,
      host: url.host,
      "user-agent": "Gatehouse-Webhooks",
      "content-type": "application/json",
      "content-length": Buffer.byteLength(posting.body),
    },
    // The certificate must be for the name, though the connection is to the checked address.
    servername: isIP(host) ? "" : host,
    rejectUnauthorized: true,
    minVersion: "TLSv1.2",
    ca: posting.ca,
  };
  return (url.protocol === "https:" ? https : http).request(options);
}

/** In our own words, since an error's message can quote what the receiver sent. */
function problemOf({ socket }: http.ClientRequest, { code = "" }: NodeJS.ErrnoException): string {
  if (code === "CERT_HAS_EXPIRED") return "Its certificate has expired.";
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") return "Its certificate is for another name.";
  if (socket instanceof TLSSocket && Boolean(socket.authorizationError)) {
    return "Its certificate is not from a trusted authority, or its chain is incomplete.";
  }
  if (code === "EPROTO" || code.startsWith("ERR_SSL")) return "It does not offer TLS 1.2 or later.";
  if (code === "HPE_HEADER_OVERFLOW") return "Its reply's headers were over 16 kB.";
  if (code.startsWith("HPE_")) return "Its reply was not HTTP.";
  return code === "ECONNRESET" ? "It hung up without answering." : "It could not be reached.";
}

/** One POST to a checked address. It follows no redirect, and hangs up before the reply's body. */
export async function post(destination: Destination, url: URL, posting: Posting): Promise<Outcome> {
  const { seconds = ANSWER_SECONDS } = posting;
  const request = open(destination, url, posting);
  let timer: NodeJS.Timeout | undefined;
  const outcome = await new Promise<Outcome>((resolve) => {
    const problem = `It did not answer within ${countOf(seconds, "second")}.`;
    timer = setTimeout(() => resolve({ problem }), seconds * 1000);
    request.on("response", ({ statusCode: status, headers }) => {
      resolve({ status, retryAfter: headers["retry-after"] });
    });
    request.on("error", (error) => resolve({ problem: problemOf(request, error) }));
    request.on("close", () => resolve({ problem: "It hung up without answering." }));
    request.end(posting.body);
  });
  clearTimeout(timer);
  request.destroy();
  if (outcome.status === undefined) posting.signal?.throwIfAborted();
  return outcome;
}
