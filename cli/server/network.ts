import type { Service } from "#actions";
import { hasDemo } from "#seeds";
import type { StartSettings } from "../settings.ts";

/** A service starts closed. It stays so with a demo database, whose password is public. */
export async function decideScanningReach(
  service: Service,
  { SCAN_ALLOWED_ONLY }: StartSettings,
): Promise<void> {
  service.runtime.scansInternet = !SCAN_ALLOWED_ONLY && !(await hasDemo(service));
}
