import type { Headers } from "../common/session.ts";
import { Problems, refuse } from "../metadata/problems.ts";
import type { ActionMetadata } from "../metadata/types.ts";

export type Environment = Record<string, string | undefined>;

export interface Endpoint {
  url: string;
  headers: Headers;
}

/** Each action's handler by action name, with environment variables filled in. */
export function resolveEndpoints(
  actions: ActionMetadata[],
  env: Environment,
): Map<string, Endpoint> {
  const problems = new Problems();
  const endpoints = new Map<string, Endpoint>();
  for (const { name, definition } of actions) {
    problems.check(`action "${name}"`, () => endpoints.set(name, endpoint(definition, env)));
  }
  problems.throwIfAny();
  return endpoints;
}

function endpoint({ handler, headers }: ActionMetadata["definition"], env: Environment): Endpoint {
  const lookUp = (name: string): string =>
    env[name] ?? refuse(`the environment variable ${name} is not set`);
  const url = handler.replace(/\{\{(.*?)\}\}/g, (_match, name: string) => lookUp(name.trim()));
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) refuse("its handler is not an HTTP URL");
  const entries = (headers ?? []).map(
    ({ name, value, value_from_env: variable }): [string, string] => [
      name.toLowerCase(),
      variable ? lookUp(variable) : (value ?? ""),
    ],
  );
  return { url, headers: Object.fromEntries(entries) };
}
