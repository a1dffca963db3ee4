export const MAX_REQUEST_BYTES = 1024 * 1024;
export const STATEMENT_TIMEOUT_SECONDS = 30;

/** The longest that a live query goes without a refetch when no write concerns it. */
export const SAFETY_POLL_SECONDS = 15;

/** Counted after fragments are expanded, since a few nested ones can stand for billions of fields. */
export const MAX_SELECTIONS = 20_000;

/** The size of all arguments, counted again wherever a variable or fragment is repeated. */
export const MAX_EXPANDED_MEGABYTES = 8;

/** For selections and values alike. Far beyond real use, and far short of the call stack. */
export const MAX_NESTING = 100;

/** The Postgres protocol counts parameters in 16 bits. */
export const MAX_PARAMETERS = 65_535;
