const MARK = "[erased]";
/** Never longer than what it replaces, so that a text at its limit can still be stored. */
const SHORT_MARK = "***";

export interface Scrubber {
  /** What it looks for. A name of one or two letters is left out, as it could be anything. */
  terms: string[];
  scrub: (text: string) => string;
  finds: (text: string) => boolean;
}

function escaped(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}

/**
 * Finds whole names in free text. `spared` are others' names, so that erasing "Acme" leaves
 * "Acme North" alone. A single word must match in case, since "Apex" is a name and "apex" is not.
 */
export function scrubberOf(names: string[], spared: string[] = []): Scrubber {
  const trimmed = names.map((name) => name.trim());
  const terms = [...new Set(trimmed)].filter((term) => term.length >= SHORT_MARK.length);
  if (terms.length === 0) return { terms, scrub: (text) => text, finds: () => false };

  const longestFirst = [...terms, ...spared].sort((a, b) => b.length - a.length);
  const anyName = longestFirst.map(escaped).join("|");
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${anyName})(?![\\p{L}\\p{N}])`, "giu");
  const phrases = new Set(terms.filter((term) => /[ .@]/.test(term)).map((t) => t.toLowerCase()));

  function replacement(found: string): string {
    if (!terms.includes(found) && !phrases.has(found.toLowerCase())) return found;
    return found.length < MARK.length ? SHORT_MARK : MARK;
  }
  const scrub = (text: string): string => text.replace(pattern, replacement);
  return { terms, scrub, finds: (text) => scrub(text) !== text };
}
