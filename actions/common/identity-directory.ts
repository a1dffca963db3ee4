export interface NewIdentity {
  /** Ours. The provider keeps it, so that a retry can tell our own account from a stranger's. */
  userId: string;
  email: string;
  givenName: string;
  familyName: string;
  /** Without one, nobody can sign in until `setPassword`. */
  password?: string;
}

/** The identity provider's accounts: the embedded provider's, or Keycloak's. */
export interface IdentityDirectory {
  issuer: string;
  /** Missing for the embedded provider. `check` signs in as the service and reads accounts. */
  keycloak?: { check(): Promise<unknown>; hasAccount: (subject: string) => Promise<boolean> };
  /**
   * Gives the account's subject. An account that an interrupted attempt of ours left at this
   * address is taken over; for anyone else's the result is undefined.
   */
  createAccount(account: NewIdentity): Promise<string | undefined>;
  deleteAccount(subject: string): Promise<void>;
  /** Also ends the account's sign-ins. */
  setPassword(subject: string, password: string): Promise<void>;
  /** A wrong one counts towards the account's lock, and a locked account gives false. */
  isPassword(subject: string, password: string): Promise<boolean>;
  /** The base32 secret of the codes that signing in asks for, or null for none. Ends sign-ins. */
  setSecondFactor(subject: string, secret: string | null): Promise<void>;
  /** Disabling also ends the account's sign-ins. */
  setEnabled(subject: string, isEnabled: boolean): Promise<void>;
}
