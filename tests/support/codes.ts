import { TOTP } from "otpauth";

/** What an authenticator app shows now, or some half-minutes from now. */
export function codeFor(secret: string, steps = 0): string {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });
}

/** A code that is right neither now nor in any half-minute near enough to count. */
export function wrongCodeFor(secret: string): string {
  const near = [-2, -1, 0, 1, 2].map((steps) => codeFor(secret, steps));
  const candidates = [..."012345"].map((digit) => digit.repeat(6));
  return candidates.find((code) => !near.includes(code)) ?? "";
}
