import { DEFAULT_THEME } from "#domain/common";

export const DEFAULT_BRAND_COLOUR: string = DEFAULT_THEME.primary;

export const PDF_COLOURS = {
  ink: "#1A1726",
  muted: "#5C5870",
  rule: "#DAD8E3",
  panel: "#F5F4F9",
  paper: "#FFFFFF",
} as const;

export type Tone = "good" | "attention" | "bad";

/** Untouched by branding. Each has a symbol, so that it survives a black and white printer. */
export const PDF_TONES: Record<Tone, { colour: string; tint: string; symbol: string }> = {
  good: { colour: "#14663A", tint: "#E4F4EA", symbol: "✓" },
  attention: { colour: "#7A4B00", tint: "#FFF2D6", symbol: "▲" },
  bad: { colour: "#B01A1A", tint: "#FCE8E8", symbol: "✕" },
};

/** A text colour that can be read on a `#RRGGBB` background, however pale the brand. */
export function readableOn(background: string): string {
  const channel = (at: number): number =>
    (Number.parseInt(background.slice(at, at + 2), 16) / 255) ** 2.2;
  const luminance = 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
  return luminance > 0.2 ? PDF_COLOURS.ink : PDF_COLOURS.paper;
}
