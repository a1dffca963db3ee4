import { getOperationAST, Kind, parse, type SelectionSetNode } from "graphql";
import type { KeyTree } from "./compare.ts";

/** The order in which a valid query selects its keys, worked out apart from the engine. */
export function selectedKeys(query: string, operationName?: string): KeyTree {
  const document = parse(query);
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);

  function collect(set: SelectionSetNode | undefined, tree: KeyTree): KeyTree {
    for (const node of set?.selections ?? []) {
      if (node.kind === Kind.FIELD) {
        const key = (node.alias ?? node.name).value;
        tree.set(key, collect(node.selectionSet, tree.get(key) ?? new Map<string, KeyTree>()));
      } else if (node.kind === Kind.INLINE_FRAGMENT) {
        collect(node.selectionSet, tree);
      } else {
        collect(fragments.find(({ name }) => name.value === node.name.value)?.selectionSet, tree);
      }
    }
    return tree;
  }

  return collect(getOperationAST(document, operationName)?.selectionSet, new Map());
}
