import { type StringSchema, object, string } from "yup";
import { REQUIRED } from "#domain/common";

/** Strips whatever is not a hex digit, and adds the leading #. */
export function cleanHex(typed: string): string {
  return `#${typed.replace(/[^\da-f]/gi, "").toUpperCase()}`;
}

/** The colour as #RRGGBB, if three or six digits have been typed. */
export function toColour(typed: string): string | undefined {
  const hex = cleanHex(typed);
  if (hex.length === 4) return hex.replace(/\w/g, "$&$&");
  return hex.length === 7 ? hex : undefined;
}

function colourField(): StringSchema<string> {
  return string()
    .transform((typed: unknown) => (typeof typed === "string" && toColour(typed)) || typed)
    .required(REQUIRED)
    .matches(/^#[\dA-F]{6}$/, {
      message: "Enter a colour as six hex digits, like #8400FF",
      excludeEmptyString: true,
    });
}

export const brandColoursInput = object({
  primary: colourField(),
  buttonText: colourField(),
  accent: colourField(),
  hover: colourField(),
});
