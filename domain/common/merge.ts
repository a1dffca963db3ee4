/** A list's blank entries say nothing, so they are no change. */
function textOf(value: unknown): string {
  return [value].flat().filter(Boolean).join("\n");
}

/** Combines two people's edits of `before`: theirs, with each field that I changed as I have it. */
export function mergeEdits<Values extends object>(
  before: Values,
  mine: Values,
  theirs: Values,
): Values {
  const fields = Object.keys(mine) as (keyof Values)[];
  const own = fields
    .filter((field) => textOf(mine[field]) !== textOf(before[field]))
    .map((field) => [field, mine[field]] as const);
  return { ...theirs, ...Object.fromEntries(own) };
}
