import type { Brand } from "#domain/branding";

export const DECLARATION_LINK_DAYS = 7;

export function declarationPath(token: string): string {
  return `/declaration/${token}`;
}

/** Rises with every change, so that a signer can name the answers that they read. */
export function answersRevision(
  answers: readonly { version: number; evidence_version: number }[],
): number {
  return answers.reduce((sum, answer) => sum + answer.version + answer.evidence_version, 0);
}

/** What a director sees on opening a mailed link. */
export interface DeclarationToSign {
  brand: Brand;
  organisationName: string;
  directorName: string;
  statements: string[];
  revision: number;
  /** Why it cannot be signed just now, if it cannot. */
  obstacle: string | null;
  categories: {
    name: string;
    answers: { number: string; question: string; answer: string; files: string[] }[];
  }[];
}
