/** A new secret for an authenticator app. It counts for nothing until a code confirms it. */
export interface SecondFactorOffer {
  email: string;
  secret: string;
  /** A data: URL. */
  qrCode: string;
}
