import { Refusal } from "#domain/common";
import type { QualysScope } from "#domain/qualys";

export interface Page<Content> {
  content: Content;
  /** The id that leads to the next page, if there is one. */
  next: string | undefined;
}

/** Refuses to go backwards, which would never end. */
export async function* pages<Content>(
  fetchPage: (from: string | undefined) => Promise<Page<Content>>,
): AsyncGenerator<Content> {
  let from: string | undefined;
  do {
    const { content, next } = await fetchPage(from);
    if (next && from && BigInt(next) <= BigInt(from)) {
      throw new Refusal("Qualys gave a page that it had given before.");
    }
    yield content;
    from = next;
  } while (from);
}

/** The form that lists a scope's hosts, from `idMin` on. */
export function listForm(
  { kind, value }: QualysScope,
  idMin: string | undefined,
  more: Record<string, string>,
): URLSearchParams {
  const ofTag = { use_tags: "1", tag_set_by: "name", tag_set_include: value };
  const scope = kind === "tag" ? ofTag : { ag_ids: value };
  return new URLSearchParams({
    action: "list",
    ...scope,
    ...more,
    ...(idMin && { id_min: idMin }),
  });
}

export function inGroupsOf<Item>(size: number, items: Item[]): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
