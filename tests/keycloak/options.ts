import assert from "node:assert/strict";
import { keycloakUnderTest } from "../support/product.ts";

export function keycloak() {
  return keycloakUnderTest() ?? assert.fail("Run these tests with: npm run test:keycloak");
}
