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
