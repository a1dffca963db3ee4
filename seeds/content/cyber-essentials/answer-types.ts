import type { AnswerType, Option, TableColumn } from "#domain/question-sets";

/** A yes or no, where one of the two needs explaining. */
export function yesNoWithDetails(when: "yes" | "no", label: string): AnswerType {
  return { type: "Yes_No", details: { label, when: [when] } };
}

/** The ways of keeping a password strong that the requirements accept. */
export const PASSWORD_METHODS: Option[] = [
  { value: "mfa-8", label: "Multi-factor authentication, and at least 8 characters" },
  { value: "block-list-8", label: "Common passwords blocked, and at least 8 characters" },
  { value: "length-12", label: "At least 12 characters" },
  { value: "passwordless", label: "No password: a passkey, security key or similar" },
];

/** The ways of slowing down guessing that the requirements accept, besides a second factor. */
export const GUESSING_LIMITS: Option[] = [
  { value: "throttling", label: "No more than 10 attempts are allowed in 5 minutes" },
  { value: "lockout", label: "The account locks after 10 failed attempts or fewer" },
];

/** Devices are counted by build, since support and audit sampling both turn on it. */
export function deviceColumns(
  systems: Option[],
  examples: { make: string; version: string },
): TableColumn[] {
  return [
    { key: "quantity", label: "Quantity", kind: "quantity" },
    { key: "make", label: "Make", kind: "text", example: examples.make },
    {
      key: "os",
      label: "Operating system",
      kind: "choice",
      options: [...systems, { value: "other", label: "Other" }],
    },
    { key: "version", label: "Edition and version", kind: "text", example: examples.version },
  ];
}

export function softwareColumns(name: string, version: string): TableColumn[] {
  return [
    { key: "name", label: "Product", kind: "text", example: name },
    { key: "version", label: "Version", kind: "text", example: version },
  ];
}
