import type { Brand } from "#domain/branding";

export const FIRST_ADMIN_LINK_HOURS = 24;
export const RESET_LINK_MINUTES = 60;

/** What the holder of a link that sets a password is told. */
export interface PasswordLink {
  name: string;
  email: string;
  organisationName: string;
  /** False for a reset. */
  isInvitation: boolean;
  brand: Brand;
}
