import type { List, Nodes, PhrasingContent, RootContent } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { isTooIntricate, oneParagraph } from "#domain/common";
import { type Source, addressOf, asTyped, spansOf } from "./inline.ts";
import { tablesOf } from "./markdown-table.ts";
import { type Block, type Paragraph, type Span, textOf } from "./model.ts";
import { heading, paragraph } from "./parts.ts";

export interface Setting {
  /** The level of the writer's largest headings. */
  headingLevel: 2 | 4;
  /** What to show for an image's address, if anything may be. */
  picture?: (url: string, alt: string) => Block[] | undefined;
}

interface Place extends Setting {
  source: Source;
  depth: number;
  isQuoted?: boolean;
}

/** Deeper lists stay at this depth, so that their text keeps some room. */
const DEEPEST = 6;

const parser = unified().use(remarkParse).use(remarkGfm);

function paragraphAt({ depth, isQuoted }: Place, spans: Span[]): Paragraph {
  return { kind: "paragraph", spans, depth, isQuoted };
}

function deeper(place: Place): Place {
  return { ...place, depth: Math.min(place.depth + 1, DEEPEST) };
}

/** A picture takes the page's width, so it splits the paragraph that it is in. */
function paragraphBlocks(nodes: PhrasingContent[], place: Place): Block[] {
  const blocks: Block[] = [];
  let waiting: PhrasingContent[] = [];
  const endParagraph = (): void => {
    const spans = spansOf(waiting, place.source);
    if (textOf(spans).trim()) blocks.push(paragraphAt(place, spans));
    waiting = [];
  };
  for (const node of nodes) {
    const isImage = node.type === "image" || node.type === "imageReference";
    const picture = isImage && place.picture?.(addressOf(node, place.source), node.alt ?? "");
    if (picture) {
      endParagraph();
      blocks.push(...picture);
    } else {
      waiting.push(node);
    }
  }
  endParagraph();
  return blocks;
}

function listBlocks(list: List, outer: Place): Block[] {
  const place = deeper(outer);
  return list.children.flatMap(({ children, checked }, index) => {
    const blocks = children.flatMap((child) => blocksOfNode(child, place));
    const [first] = blocks;
    const startsWithText = first?.kind === "paragraph" && children[0]?.type === "paragraph";
    const opening = startsWithText ? first : paragraphAt(place, []);
    const box = typeof checked === "boolean" ? [{ text: checked ? "☑ " : "☐ " }] : [];
    const number = list.ordered ? (list.start ?? 1) + index : undefined;
    return [
      { ...opening, spans: [...box, ...opening.spans], item: { isFirst: index === 0, number } },
      ...blocks.slice(startsWithText ? 1 : 0),
    ];
  });
}

function blocksOfNode(node: RootContent, place: Place): Block[] {
  const { source, depth, headingLevel } = place;
  switch (node.type) {
    case "paragraph":
      return paragraphBlocks(node.children, place);
    case "heading": {
      const text = oneParagraph(textOf(spansOf(node.children, source)), Infinity);
      const level = headingLevel === 2 && node.depth > 2 ? 3 : headingLevel;
      return text ? [heading(level, text)] : [];
    }
    case "list":
      return listBlocks(node, place);
    case "blockquote": {
      const inside = { ...deeper(place), isQuoted: true };
      return node.children.flatMap((child) => blocksOfNode(child, inside));
    }
    case "code":
      return [{ kind: "code", text: node.value, depth }];
    case "table":
      return tablesOf(node, source);
    case "thematicBreak":
      return [{ kind: "rule" }];
    case "definition":
      return [];
    case "html":
      return [paragraphAt(place, [{ text: node.value }])];
    default:
      return [paragraphAt(place, [{ text: asTyped(node, source) }])];
  }
}

function definitionsIn(node: Nodes): [string, string][] {
  if (node.type === "definition") return [[node.identifier, node.url]];
  return "children" in node ? node.children.flatMap(definitionsIn) : [];
}

/** HTML stays text, a link is kept only if it is safe, and nothing is ever fetched. */
export function blocksOf(markdown: string, setting: Setting): Block[] {
  const text = markdown.replace(/\r\n?/g, "\n");
  if (isTooIntricate(text)) return [paragraph(text)];
  try {
    const root = parser.parse(text);
    // The first definition of a name is the one that counts.
    const source = { text, definitions: new Map(definitionsIn(root).reverse()) };
    return root.children.flatMap((node) => blocksOfNode(node, { ...setting, source, depth: 0 }));
  } catch (error) {
    // Thousands of nested quotations overflow the stack, and an issued report cannot be reworded.
    if (error instanceof RangeError) return [paragraph(text)];
    throw error;
  }
}
