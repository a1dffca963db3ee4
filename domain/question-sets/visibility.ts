import { inNumberOrder } from "./numbers.ts";
import type { Question, Reply } from "./question.ts";

/** A question's parent, its parent's parent, and so on. */
export function ancestorsOf<Item extends { question: Question }>(
  item: Item,
  items: readonly Item[],
): Item[] {
  const ancestors: Item[] = [];
  let condition = item.question.shown_when;
  while (condition) {
    const { number } = condition;
    const parent = items.find(({ question }) => question.number === number);
    if (!parent || ancestors.includes(parent)) break;
    ancestors.push(parent);
    condition = parent.question.shown_when;
  }
  return ancestors;
}

/** The replies that count, in number order. A hidden parent hides its follow-ups too. */
export function visibleReplies<Item extends Reply>(replies: readonly Item[]): Item[] {
  const answers = new Map(replies.map(({ question, answer }) => [question.number, answer]));
  const conditionHolds = ({ question: { shown_when: condition } }: Item): boolean => {
    if (!condition) return true;
    const chosen = answers.get(condition.number)?.choices ?? [];
    return chosen.some((value) => condition.anyOf.includes(value));
  };
  return inNumberOrder(
    replies.filter((reply) => [reply, ...ancestorsOf(reply, replies)].every(conditionHolds)),
  );
}
