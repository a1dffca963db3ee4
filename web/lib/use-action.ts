import { type AnyVariables, type TypedDocumentNode, useClient } from "urql";

/** Runs a mutation, and throws its error so that a form or a button can show it. */
export function useAction<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
): (variables: Variables) => Promise<Data> {
  const client = useClient();
  return async (variables) => {
    const { data, error } = await client.mutation(document, variables).toPromise();
    if (error || !data) throw error ?? new Error("No Content");
    return data;
  };
}
