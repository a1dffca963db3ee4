import { DAY_MS, clip, oneParagraph } from "#domain/common";
import { ARTICLE_LIMITS, type ArticleContent, type ThreatCategory } from "#domain/threats";
import { FEED_LIMITS } from "./feeds.ts";

/** One entry of a feed. Its words are plain text. */
export interface FeedItem {
  /** The same each time that the feed lists it. */
  key: string;
  title: string;
  summary: string;
  text: string;
  link?: string;
  publishedAt?: Date;
}

/** The first that matches wins. The admin corrects a wrong guess. */
const CATEGORY_SIGNS: [ThreatCategory, RegExp][] = [
  ["Vulnerabilities", /\b(cve-\d|vulnerab|zero-day|patch|flaw)/i],
  ["Malware", /\b(malware|ransomware|trojan|botnet|spyware|backdoor|worm\b)/i],
  ["Data_Breaches", /\b(breach|leak)/i],
  ["Cyber_Attacks", /\b(attack|phishing|ddos|hack|intrusion)/i],
];

export function guessCategory(title: string, summary: string): ThreatCategory {
  const signIn = (text: string): ThreatCategory | undefined =>
    CATEGORY_SIGNS.find(([, sign]) => sign.test(text))?.[0];
  return signIn(title) ?? signIn(summary) ?? "Security";
}

function escapeLine(line: string): string {
  return line
    .replaceAll(/[\\`*_[\]<]|&(?=#?\w+;)/g, "\\$&")
    .replace(/^[#>+=~-]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

/** Markdown that shows each line as a paragraph of just those characters. */
export function asMarkdown(text: string): string {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return lines.filter(Boolean).map(escapeLine).join("\n\n");
}

/** Cut at a word, since half of a CVE's number would name another CVE. */
function fitted(markdown: string): string {
  if (markdown.length <= ARTICLE_LIMITS.body) return markdown;
  return clip(markdown, ARTICLE_LIMITS.body).replace(/[\w\\-]{1,40}…$/, "…");
}

export function draftOfItem(item: FeedItem, feedName: string): ArticleContent {
  const summary = oneParagraph(item.summary || item.text, ARTICLE_LIMITS.summary);
  return {
    title: oneParagraph(item.title, ARTICLE_LIMITS.title),
    category: guessCategory(item.title, summary),
    summary,
    body: fitted(asMarkdown(item.text || item.summary)),
    sourceName: oneParagraph(feedName, ARTICLE_LIMITS.sourceName),
    sourceUrl: item.link ?? "",
  };
}

/** The items that are worth a draft, newest first. One with no date counts as new. */
export function recentItems(items: FeedItem[], now: Date): FeedItem[] {
  const ageOf = ({ publishedAt = now }: FeedItem): number => now.getTime() - publishedAt.getTime();
  return items
    .filter((item) => ageOf(item) <= FEED_LIMITS.days * DAY_MS)
    .toSorted((one, other) => ageOf(one) - ageOf(other))
    .slice(0, FEED_LIMITS.items);
}
