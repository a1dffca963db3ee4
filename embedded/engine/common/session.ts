/** The `x-hasura-*` variables of a caller, with lower-case names. */
export type SessionVariables = Record<string, string>;

export interface Session {
  role: string;
  variables: SessionVariables;
}

/** Header values by lower-case name. */
export type Headers = Record<string, string>;

export function isSessionVariable(name: string): boolean {
  return name.toLowerCase().startsWith("x-hasura-");
}
