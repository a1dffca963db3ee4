import { type StringSchema, object, string } from "yup";
import { REQUIRED, formatFileSize } from "#domain/common";
import type { Role } from "#domain/tenancy";

/** Each sets the brand of their own organisation. */
export const BRAND_EDITORS: Role[] = ["partner-admin", "platform-admin"];

export const MAX_LOGO_BYTES = 1024 * 1024;
export const LOGO_PIXELS = { least: 16, most: 2000 } as const;
export const LOGO_TYPES = ["image/png", "image/jpeg"];
export const LOGO_TOO_LARGE = `A logo can be at most ${formatFileSize(MAX_LOGO_BYTES)}.`;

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
