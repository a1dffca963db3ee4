export const LEGAL_TITLES = {
  "user-agreement": "User agreement",
  "privacy-policy": "Privacy policy",
  "cookie-policy": "Cookie policy",
} as const;

export type LegalPage = keyof typeof LEGAL_TITLES;

export const LEGAL_PAGES = Object.keys(LEGAL_TITLES) as LegalPage[];

export const LEGAL_TEXT_LENGTH = 100_000;

/** The version in force, as anyone may read it. */
export interface PublicLegalText {
  version: number;
  /** Markdown. */
  body: string;
  publishedAt: string;
  /** Whether the operator has configured any script that needs consent. */
  offersCookieChoice: boolean;
}
