export const EMAIL_PATTERN = /^[\w.%+'-]+@(?:[a-z\d-]+\.)+[a-z]{2,63}$/i;

const HOST = /(?:(?:[a-z\d-]+\.)+[a-z]{2,63}|\d{1,3}(?:\.\d{1,3}){3})/.source;

/** An optional scheme, a host or IPv4 address, then an optional port, path, query and fragment. */
export const URL_PATTERN = new RegExp(`^(?:https?://)?${HOST}(?::\\d{1,5})?(?:[/?#]\\S*)?$`, "i");

export const UUID_PATTERN = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

export const REQUIRED = "This field is required";
export const SELECT_AN_OPTION = "Please select an option";
export const NOTE_LENGTH = { min: 2, max: 2000 } as const;

export function tooShort(min: number): string {
  return `Please enter at least ${min} characters`;
}

export function tooLong(max: number): string {
  return `Please enter no more than ${max} characters`;
}

/** A LIKE pattern for anything that holds this text, in which % and _ are not wild. */
export function asPattern(search: string): string {
  return `%${search.replace(/[\\%_]/g, "\\$&")}%`;
}
