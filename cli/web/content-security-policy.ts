/** deploy/Caddyfile sends the same. `origins` are those of the operator's optional scripts. */
export function contentSecurityPolicy(origins: string[]): string {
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
