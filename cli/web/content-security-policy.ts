// deploy/Caddyfile sends the same policies and headers, and a test compares the two.

const NOTHING = "default-src 'none'; object-src 'none'; base-uri 'none'";

/** For whatever is not a page. A download that a browser is made to show can then run nothing. */
export const DATA_POLICY = `${NOTHING}; form-action 'none'; frame-ancestors 'none'`;

/** The one page of the bundle that is shown in a frame, to pass on the silent sign-in's result. */
export const RELAY_PAGE = "silent-check-sso.html";
export const RELAY_POLICY = `${NOTHING}; script-src 'self'; form-action 'none'; frame-ancestors 'self'`;

/** Every response starts with these. A page replaces the policy with its own. */
export const SECURITY_HEADERS = new Map([
  ["content-security-policy", DATA_POLICY],
  ["cross-origin-opener-policy", "same-origin"],
  ["cross-origin-resource-policy", "same-origin"],
  ["x-content-type-options", "nosniff"],
  // Not DENY: the silent sign-in check runs in a frame of the same origin.
  ["x-frame-options", "SAMEORIGIN"],
  ["referrer-policy", "same-origin"],
  ["permissions-policy", "camera=(), geolocation=(), microphone=()"],
  // Browsers ignore this over plain HTTP.
  ["strict-transport-security", "max-age=31536000; includeSubDomains"],
]);

/** The portal's own pages. Beside our own origin, it allows just these scripts' origins. */
export function contentSecurityPolicy(scriptUrls: string[]): string {
  const origins = scriptUrls.map((url) => new URL(url).origin);
  const own = ["'self'", ...new Set(origins)].join(" ");
  return [
    NOTHING,
    `script-src ${own}`,
    `connect-src ${own}`,
    `frame-src ${own}`,
    // Mantine writes its theme, and each partner's colours, into style elements.
    `style-src ${own} 'unsafe-inline'`,
    `img-src ${own} data: blob:`,
    `font-src ${own} data:`,
    "worker-src 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
