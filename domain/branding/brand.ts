/** Each as #RRGGBB. */
export interface BrandColours {
  primary: string;
  buttonText: string;
  accent: string;
  hover: string;
}

export interface Brand extends BrandColours {
  /** Who the portal presents itself as. */
  name: string;
  /** A path on this site that anyone may fetch, as a mail program must. */
  logoUrl: string | null;
}
