import type { Reply } from "./question.ts";
import { ancestorsOf } from "./visibility.ts";

/** One page of a questionnaire: a question, and the follow-ups that its answer has opened. */
export interface Topic<Item> {
  lead: Item;
  /** The lead first. */
  replies: Item[];
}

export interface Position<Item> {
  current: Item;
  index: number;
  previous: Item | undefined;
  next: Item | undefined;
  isFirst: boolean;
  isLast: boolean;
}

/** Groups visible replies into pages. A follow-up in another category leads a page there. */
export function topicsOf<Item extends Reply>(visible: readonly Item[]): Topic<Item>[] {
  const pages = new Map<Item, Item[]>();
  for (const reply of visible) {
    const lead =
      ancestorsOf(reply, visible).findLast(
        ({ question }) => question.category_slug === reply.question.category_slug,
      ) ?? reply;
    pages.set(lead, [...(pages.get(lead) ?? []), reply]);
  }
  return [...pages].map(([lead, replies]) => ({ lead, replies }));
}

/** An item and its neighbours. An index past either end is clamped to that end. */
export function positionIn<Item>(
  items: readonly Item[],
  wanted: number,
): Position<Item> | undefined {
  const index = Math.min(Math.max(wanted, 0), items.length - 1);
  const current = items[index];
  if (current === undefined) return undefined;
  return {
    current,
    index,
    previous: items[index - 1],
    next: items[index + 1],
    isFirst: index === 0,
    isLast: index === items.length - 1,
  };
}
