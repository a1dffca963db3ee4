import { refusal, RequestError, required, unexpected } from "../common/errors.ts";
import { forwardableHeaders, type HttpClient, type HttpReply } from "../common/http-client.ts";
import { isObject, type Json, stringifyJson, tryParseJson } from "../common/json.ts";
import { type Headers, isSessionVariable, type Session } from "../common/session.ts";
import type { Endpoint } from "./endpoints.ts";
import type { ActionPlan } from "./plan.ts";

const DEFAULT_TIMEOUT_SECONDS = 30;

/** What a handler is told about the request. */
export interface ActionContext {
  session: Session;
  headers: Headers;
  query: string;
  /** Gains any cookies that handlers set. */
  cookies: string[];
}

export class ActionCaller {
  private readonly http: HttpClient;
  private readonly endpoints: Map<string, Endpoint>;

  constructor(http: HttpClient, endpoints: Map<string, Endpoint>) {
    this.http = http;
    this.endpoints = endpoints;
  }

  /** Returns the handler's output, or throws its refusal. */
  async call({ action, selection }: ActionPlan, context: ActionContext): Promise<Json> {
    const { name, definition } = action;
    const endpoint = required(this.endpoints.get(name), `the handler of ${name}`);
    const forwarded = definition.forward_client_headers ? clientHeaders(context.headers) : {};
    const body = stringifyJson({
      action: { name },
      input: selection.args,
      session_variables: context.session.variables,
      request_query: context.query,
    });
    const reply = await this.http
      .send({
        url: endpoint.url,
        // A forwarded header wins over a configured one, as it does by default in Hasura.
        headers: { ...endpoint.headers, ...forwarded },
        body,
        timeoutMs: (definition.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
        isRepeatable: definition.type === "query",
      })
      .catch((error: unknown) => {
        throw unexpected("http exception when calling webhook", error);
      });
    const output = readReply(reply, name);
    context.cookies.push(...reply.cookies);
    return output;
  }
}

function clientHeaders(headers: Headers): Headers {
  const passed = Object.entries(forwardableHeaders(headers)).filter(
    ([name]) => !isSessionVariable(name),
  );
  for (const name of ["host", "origin", "user-agent"]) {
    const value = headers[name];
    if (value !== undefined) passed.push([`x-forwarded-${name}`, value]);
  }
  return Object.fromEntries(passed);
}

function readReply({ status, body }: HttpReply, actionName: string): Json {
  const detail = `The handler of ${actionName} answered with status ${status}.`;
  const json = tryParseJson(body);
  if (json === undefined) throw unexpected("not a valid json response from webhook", detail);
  if (status >= 200 && status < 300) return json;
  if (status < 400 || status >= 500) throw unexpected("internal error", detail);
  if (!isObject(json) || typeof json.message !== "string") {
    throw unexpected("the webhook's error response has no message", detail);
  }
  if (json.extensions != null) throw new RequestError(json.message, json.extensions);
  throw refusal(typeof json.code === "string" ? json.code : "unexpected", json.message);
}
