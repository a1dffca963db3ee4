// Apart from inputs.ts, since the route table reads this and must not load yup.
import { formatFileSize } from "#domain/common";
import type { Role } from "#domain/tenancy";

/** Each sets the brand of their own organisation. */
export const BRAND_EDITORS: Role[] = ["partner-admin", "platform-admin"];

export const MAX_LOGO_BYTES = 1024 * 1024;
export const LOGO_PIXELS = { least: 16, most: 2000 } as const;
export const LOGO_TYPES = ["image/png", "image/jpeg"];
export const LOGO_TOO_LARGE = `A logo can be at most ${formatFileSize(MAX_LOGO_BYTES)}.`;
