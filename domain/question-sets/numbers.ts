function parts(number: string): { chapter: string; indexes: number[] } {
  const chapter = /^\D*/.exec(number)?.[0] ?? "";
  return {
    chapter: chapter.replace(/\.$/, "").toLowerCase(),
    indexes: number.slice(chapter.length).split(".").map(Number),
  };
}

/** Sorts by the chapter's letters and then by each index, so that A2.9 precedes A2.10. */
export function compareNumbers(left: string, right: string): number {
  const first = parts(left);
  const second = parts(right);
  if (first.chapter !== second.chapter) return first.chapter < second.chapter ? -1 : 1;
  for (const [depth, index] of first.indexes.entries()) {
    const other = second.indexes[depth];
    if (other === undefined) return 1;
    if (index !== other) return index - other;
  }
  return first.indexes.length - second.indexes.length;
}

export function inNumberOrder<Item extends { question: { number: string } }>(
  items: readonly Item[],
): Item[] {
  return items.toSorted((left, right) =>
    compareNumbers(left.question.number, right.question.number),
  );
}
