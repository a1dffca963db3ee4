import { onTestFinished } from "vitest";
import { type Service, createService } from "#actions";
import { product } from "../../support/product.ts";

/** A second copy of the service on the product's database. It serves nothing and runs no jobs. */
export function idleService(): Service {
  const { url, databaseUrl } = product();
  const service = createService({
    databaseUrl,
    publicUrl: url,
    firmName: "Gatehouse",
    filesDirectory: "/nonexistent",
    actionsSecret: "the-secret",
    oidc: { url, issuer: url, jwksUrl: url, audience: "", realm: "", clientId: "", scopes: "" },
    onError: (error) => console.error(error),
  });
  onTestFinished(() => service.close());
  return service;
}
