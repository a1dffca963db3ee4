import { Parser } from "htmlparser2";

const BLOCKS = new Set("p div ul ol dl table pre blockquote h1 h2 h3 h4 h5 h6".split(" "));
const INLINE = "a b i u em strong code span font sup sub tt small thead tbody".split(" ");
const BREAKS = new Map(
  Object.entries({
    br: "\n",
    hr: "\n",
    tr: "\n",
    dt: "\n",
    dd: "\n",
    li: "\n- ",
    td: " ",
    th: " ",
  }),
);

/** Scanners quote tags such as <script> without escaping them, and those are part of the text. */
const QUOTED_TAG = new RegExp(
  `<(?!/?(?:${[...BLOCKS, ...INLINE, ...BREAKS.keys()].join("|")})[\\s/>])`,
  "gi",
);

/** Far more than is kept of any text, and little enough that no markup makes parsing slow. */
const MAX_HTML = 60_000;

/** For text that is not HTML but is escaped as if it were. Its layout and any tags are kept. */
export function withoutEntities(text: string | undefined): string | undefined {
  if (!text?.includes("&")) return text;
  const parts: string[] = [];
  const parser = new Parser({ ontext: (part) => void parts.push(part) });
  // A browser would read the "&copy" of a URL's "&copy=1" as an entity.
  parser.end(
    text
      .slice(0, MAX_HTML)
      .replace(/&(?!#?\w+;)/g, "&amp;")
      .replaceAll("<", "&lt;"),
  );
  return parts.join("");
}

/** Keeps paragraphs and lists, and writes a link's address after its text. */
export function plainText(html: string | undefined): string | undefined {
  if (!html || !/[<&]/.test(html)) return html;
  const parts: string[] = [];
  let link: { address: string; start: number } | undefined;
  const parser = new Parser({
    onopentag(name, { href = "" }) {
      parts.push(BLOCKS.has(name) ? "\n\n" : (BREAKS.get(name) ?? ""));
      if (name === "a" && /^https?:/i.test(href)) link = { address: href, start: parts.length };
    },
    ontext: (text) => void parts.push(text),
    onclosetag(name) {
      if (BLOCKS.has(name)) parts.push("\n\n");
      if (name !== "a" || !link) return;
      if (parts.slice(link.start).join("").trim() !== link.address)
        parts.push(` (${link.address})`);
      link = undefined;
    },
  });
  parser.end(html.slice(0, MAX_HTML).replace(QUOTED_TAG, "&lt;"));
  return parts
    .join("")
    .replace(/\s+/g, (gap) => "\n".repeat(Math.min(2, gap.split("\n").length - 1)) || " ")
    .replace(/\n\n(?=- )/g, "\n")
    .trim();
}
