import type { Severity } from "./severity.ts";

export interface SeverityLook {
  /** For a shape, a bar or a line. It stands out 3 to 1 against white. */
  colour: string;
  /** For text on `wash` or on white. */
  ink: string;
  wash: string;
  /** An SVG path in a square of `SHAPE_SIZE`, so that colour never stands alone. */
  shape: string;
}

export const SHAPE_SIZE = 12;

/** The same on pages and in PDFs, and under every partner's brand. */
export const SEVERITY_LOOKS: Record<Severity, SeverityLook> = {
  critical: { colour: "#9F1239", ink: "#881337", wash: "#FCE4EA", shape: "M6 0L12 6L6 12L0 6Z" },
  high: { colour: "#E0480B", ink: "#A3330A", wash: "#FFECE0", shape: "M6 0.5L12 11H0Z" },
  medium: { colour: "#B98200", ink: "#735100", wash: "#FFF5D1", shape: "M1.5 1.5H10.5V10.5H1.5Z" },
  low: { colour: "#2470C8", ink: "#14539A", wash: "#E7F1FD", shape: "M0.5 1.5H11.5L6 11Z" },
  informational: {
    colour: "#7A828B",
    ink: "#495057",
    wash: "#EEF0F2",
    shape: "M1.5 6A4.5 4.5 0 0 1 10.5 6A4.5 4.5 0 0 1 1.5 6Z",
  },
};
