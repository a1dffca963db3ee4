/** deploy/Caddyfile sends the same. Beside our own, it allows just these scripts' origins. */
export function contentSecurityPolicy(scriptUrls: string[]): string {
  const origins = scriptUrls.map((url) => new URL(url).origin);
  const own = ["'self'", ...new Set(origins)].join(" ");
  return [
    `default-src ${own}`,
    // Mantine writes its theme into style elements and attributes.
    `style-src ${own} 'unsafe-inline'`,
    `img-src ${own} data: blob:`,
    `font-src ${own} data:`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join("; ");
}
