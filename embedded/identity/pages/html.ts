/** Text that is already HTML, and so is not escaped again. */
export interface Markup {
  markup: string;
}

type Part = Markup | Markup[] | string | false | undefined;

function render(part: Part): string {
  if (!part) return "";
  if (Array.isArray(part)) return part.map(render).join("");
  if (typeof part !== "string") return part.markup;
  return part.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template tag that escapes every string put into it. */
export function html(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: literals.map((literal, index) => literal + render(parts[index])).join("") };
}
