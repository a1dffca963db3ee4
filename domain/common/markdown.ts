const FENCED_CODE = /^(```+)[^`\n]*\n[^]*?^\1`*$/gm;
const ESCAPED_OR_IN_WORD = /\\.|(?<=[a-z\d])_(?=[a-z\d])/gi;
/** What opens or closes a link, emphasis, quotation or list. */
const MARK = /[[\]*_~>]|[-+.)](?=[ \t]+[-+*\d])/g;
const MOST_MARKS = 4000;

/**
 * The parser's work grows with the square of the marks in a paragraph, and 40,000 take it over ten
 * seconds. Such a text is shown as it was typed.
 */
export function isTooIntricate(markdown: string): boolean {
  if (markdown.length <= MOST_MARKS) return false;
  const prose = markdown.replace(FENCED_CODE, "").replace(ESCAPED_OR_IN_WORD, "");
  const counts = prose.split(/\n\r?\n/).map((paragraph) => paragraph.match(MARK)?.length ?? 0);
  return counts.reduce((work, count) => work + count ** 2, 0) > MOST_MARKS ** 2;
}
