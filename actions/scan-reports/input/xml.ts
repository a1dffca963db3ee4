import { SaxesParser, type SaxesTagPlain } from "saxes";
import { REPORT_LIMITS } from "#domain/findings";
import { type Bytes, decodeText } from "./decode.ts";
import type { XmlElement } from "./element.ts";
import { entryTooLarge, tooDeep, truncated, unreadable } from "./refusals.ts";

export interface XmlSelection {
  /**
   * The elements to give, each as "name", "parent/name" or "/root". One inside another is given
   * first, and is not among the other's children.
   */
  take: string[];
  /** The names of elements to pass over, with all that they hold. */
  drop?: string[];
  /** Sees the root element as soon as it opens, and may throw to refuse the file. */
  onRoot?: (root: XmlElement) => void;
}

/** Scanners copy control characters from banners. They are replaced when a record is made. */
const TOLERATED = /^(disallowed character\.|malformed character entity)/;

/** Roughly what an empty element takes in memory, in bytes. */
const ELEMENT_WEIGHT = 100;

class ElementParser extends SaxesParser {
  private readonly selection: XmlSelection;
  private readonly parentsByName = new Map<string, (string | undefined)[]>();
  private readonly dropped: Set<string>;
  /** The open elements that will be given, and the weight that was held before each. */
  private readonly taking: { element: XmlElement; heldBefore: number }[] = [];
  private ready: XmlElement[] = [];
  private current: XmlElement | undefined;
  private depth = 0;
  private droppedAt = 0;
  private held = 0;
  private lastTagEnd = 0;
  private isEnding = false;

  constructor(selection: XmlSelection) {
    super({ defaultXMLVersion: "1.0", forceXMLVersion: true });
    this.selection = selection;
    this.dropped = new Set(selection.drop);
    for (const path of selection.take) {
      const [name = "", parent] = path.split("/").reverse();
      this.parentsByName.set(name, [...(this.parentsByName.get(name) ?? []), parent]);
    }
    this.on("opentag", (tag) => this.enter(tag));
    this.on("closetag", () => this.leave());
    this.on("text", (text) => this.addText(text));
    this.on("cdata", (text) => this.addText(text));
    this.on("doctype", refuseEntities);
  }

  /** Reads some more, and answers the elements which that completed. */
  read(text: string): XmlElement[] {
    this.write(text);
    if (Math.max(this.held, this.position - this.lastTagEnd) > REPORT_LIMITS.entryBytes)
      throw entryTooLarge();
    const { ready } = this;
    this.ready = [];
    return ready;
  }

  finish(): void {
    this.isEnding = true;
    this.close();
  }

  override fail(message: string): this {
    if (TOLERATED.test(message)) return this;
    if (this.isEnding) throw truncated("XML");
    throw unreadable(`The XML is broken at line ${this.line}: ${message}`);
  }

  private enter({ name, attributes }: SaxesTagPlain): void {
    const length = this.position - this.lastTagEnd;
    this.lastTagEnd = this.position;
    this.depth += 1;
    if (this.depth > REPORT_LIMITS.nesting) throw tooDeep();
    if (this.droppedAt > 0) return;
    if (this.dropped.has(name)) {
      this.droppedAt = this.depth;
      return;
    }
    const parent = this.current;
    const element: XmlElement = { name, attributes, text: "", children: [], parent };
    this.current = element;
    if (!parent) this.selection.onRoot?.(element);
    const parents = this.parentsByName.get(name);
    if (parents?.includes(undefined) || parents?.includes(parent?.name ?? "")) {
      this.taking.push({ element, heldBefore: this.held });
    } else if (this.taking.length > 0) {
      parent?.children.push(element);
      this.held += ELEMENT_WEIGHT + length;
    }
  }

  private leave(): void {
    this.lastTagEnd = this.position;
    this.depth -= 1;
    if (this.droppedAt > 0) {
      if (this.depth < this.droppedAt) this.droppedAt = 0;
      return;
    }
    const innermost = this.taking.at(-1);
    if (innermost && innermost.element === this.current) {
      this.taking.pop();
      this.ready.push(innermost.element);
      this.held = innermost.heldBefore;
    }
    this.current = this.current?.parent;
  }

  private addText(text: string): void {
    const element = this.current;
    if (!element || this.droppedAt > 0 || this.taking.length === 0) return;
    // Indentation would pile up on a host, and keep alive every piece that it was cut from.
    const mayBeIndent = element.text === "" || element.children.length > 0;
    if (mayBeIndent && (text === "\n" || !/\S/.test(text))) return;
    element.text += text;
    this.held += text.length;
  }
}

function refuseEntities(doctype: string): void {
  if (!doctype.includes("<!ENTITY")) return;
  throw unreadable(
    "The XML has an entity declaration (<!ENTITY>). These are refused, as entity expansion can " +
      "exhaust memory or read other files, and no scanner writes one.",
  );
}

/**
 * Streams the chosen elements of a document, each once it has closed. Nothing outside the document
 * is ever fetched. Pass any string that you keep through `cleanText`, which copies it.
 */
export async function* xmlElements(
  bytes: Bytes,
  selection: XmlSelection,
): AsyncGenerator<XmlElement> {
  const parser = new ElementParser(selection);
  for await (const text of decodeText(bytes)) {
    for (const element of parser.read(text)) yield element;
  }
  parser.finish();
}

/** The root element's name and attributes, for which only the top of the document is read. */
export async function xmlRoot(bytes: Bytes): Promise<XmlElement> {
  const roots: XmlElement[] = [];
  const parser = new ElementParser({ take: [], onRoot: (root) => roots.push(root) });
  for await (const text of decodeText(bytes)) {
    try {
      parser.read(text);
    } catch (error) {
      // A fault further on is for the format's reader to find. An HTML page is full of them.
      if (!roots[0]) throw error;
    }
    if (roots[0]) return roots[0];
  }
  throw truncated("XML");
}
