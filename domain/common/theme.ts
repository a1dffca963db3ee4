export const DEFAULT_THEME = {
  primary: "#8400FF",
  buttonText: "#FFFFFF",
  accent: "#F3E6FF",
  hover: "#AD54FF",
} as const;

export type StatusColour = "grey" | "blue" | "orange" | "green" | "red";

/** A status as people see it. The colour never stands without the words. */
export interface DisplayStatus {
  label: string;
  colour: StatusColour;
}
