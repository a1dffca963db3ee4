import { onTestFinished } from "vitest";
import type { Service, ServiceOptions } from "#actions";
import { serviceOnProduct } from "../../support/service.ts";

/** A second copy of the service, which lasts as long as the test. */
export function idleService(options: Partial<ServiceOptions> = {}): Service {
  const service = serviceOnProduct(options);
  onTestFinished(() => service.close());
  return service;
}
