export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  /** Its own text, without its children's. */
  text: string;
  children: XmlElement[];
  /** Outside the elements that were asked for, an ancestor has only its name and attributes. */
  parent: XmlElement | undefined;
}

/** The first element down a path of names. */
export function child(from: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let element = from;
  for (const name of path) element = element?.children.find((each) => each.name === name);
  return element;
}

/** Every element down a path of names. */
export function children(from: XmlElement | undefined, ...path: string[]): XmlElement[] {
  let elements = from ? [from] : [];
  for (const name of path) {
    const found: XmlElement[] = [];
    for (const element of elements) {
      for (const each of element.children) if (each.name === name) found.push(each);
    }
    elements = found;
  }
  return elements;
}

/** The trimmed text of the first element down a path, unless it is blank. */
export function textAt(from: XmlElement | undefined, ...path: string[]): string | undefined {
  return child(from, ...path)?.text.trim() || undefined;
}

export function textsAt(from: XmlElement | undefined, ...path: string[]): string[] {
  return children(from, ...path).map(({ text }) => text.trim());
}

/** Its text and that of everything in it, a line for each. */
export function allText(element: XmlElement): string {
  return [element.text, ...element.children.map(allText)].join("\n");
}
