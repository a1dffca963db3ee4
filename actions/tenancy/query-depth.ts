import { type DocumentNode, Kind, type SelectionSetNode, parse } from "graphql";
import { LRUCache } from "lru-cache";

export const MAX_QUERY_DEPTH = 12;

/** Pages send the same few hundred queries, and parsing one costs as much as running it. */
const verdicts = new LRUCache<string, boolean>({
  max: 2000,
  maxSize: 4_000_000,
  maxEntrySize: 20_000,
  sizeCalculation: (_verdict, query) => query.length + 1,
  memoMethod: (query) => parsesTooDeep(query),
});

function depthOf(document: DocumentNode): number {
  const fragments = new Map<string, SelectionSetNode>();
  for (const definition of document.definitions) {
    if (definition.kind === Kind.FRAGMENT_DEFINITION) {
      fragments.set(definition.name.value, definition.selectionSet);
    }
  }
  // Remembered, or fragments that each spread the next one twice would take exponential time.
  const known = new Map<SelectionSetNode, number>();

  function measure(selections: SelectionSetNode | undefined): number {
    if (!selections) return 0;
    const remembered = known.get(selections);
    if (remembered !== undefined) return remembered;
    known.set(selections, 0);
    const depth = selections.selections.reduce((deepest, node) => {
      if (node.kind === Kind.FRAGMENT_SPREAD) {
        return Math.max(deepest, measure(fragments.get(node.name.value)));
      }
      // Introspection unwraps types through a long chain of ofType, which reads no data.
      const isLevel = node.kind === Kind.FIELD && node.name.value !== "ofType";
      return Math.max(deepest, Number(isLevel) + measure(node.selectionSet));
    }, 0);
    known.set(selections, depth);
    return depth;
  }

  return document.definitions.reduce(
    (deepest, node) =>
      node.kind === Kind.OPERATION_DEFINITION
        ? Math.max(deepest, measure(node.selectionSet))
        : deepest,
    0,
  );
}

/** A query that does not parse is left for the engine, which says what is wrong with it. */
function parsesTooDeep(query: string): boolean {
  try {
    return depthOf(parse(query, { noLocation: true })) > MAX_QUERY_DEPTH;
  } catch (error) {
    return error instanceof RangeError;
  }
}

export function isTooDeep(query: string): boolean {
  return verdicts.memo(query);
}
