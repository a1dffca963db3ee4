import { expect, test } from "vitest";
import {
  actionsSettings,
  isLoopback,
  migrateSettings,
  readSettings,
  startSettings,
} from "./settings.ts";

test("empty settings take their defaults", () => {
  expect(readSettings(startSettings, { PORT: "", HOST: " " })).toEqual({
    PORT: 3000,
    DATABASE_POOL_SIZE: 10,
    METRICS_HOST: "127.0.0.1",
    SHUTDOWN_SECONDS: 20,
    GRAPH_POLLING: false,
    HOST: "127.0.0.1",
    DATA_DIR: ".data",
    FIRM_NAME: "Gatehouse",
    S3_REGION: "eu-west-2",
    VAULT_MOUNT: "secret",
    SCAN_ALLOWED_ONLY: false,
  });
});

test("a public URL is reduced to its origin", () => {
  const settings = readSettings(startSettings, { PUBLIC_URL: "https://Portal.example:443/" });
  expect(settings.PUBLIC_URL).toBe("https://portal.example");
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "65536"],
  ["PORT", "80.5"],
  ["HOST", "http://localhost"],
  ["PUBLIC_URL", "portal.example"],
  ["PUBLIC_URL", "https://portal.example/app"],
  ["DATABASE_URL", "mysql://user:secret@localhost/db"],
  ["TRUSTED_PROXIES", "10.0.0.0/8,everyone"],
  ["VAULT_TOKEN", "secret\nwith a break"],
])("%s=%s is refused by name, without its value", (name, value) => {
  const read = () => readSettings(startSettings, { [name]: value });
  expect(read).toThrow(`Invalid environment variables: ${name} must`);
  expect(read).not.toThrow("secret");
});

test("the actions service names everything that it lacks", () => {
  for (const name of ["DATABASE_URL", "PUBLIC_URL", "ACTIONS_SECRET", "KEYCLOAK_CLIENT_SECRET"]) {
    expect(() => readSettings(actionsSettings, {})).toThrow(`${name} must be set`);
  }
});

test("a Hasura URL needs its secret", () => {
  expect(() => readSettings(migrateSettings, { HASURA_URL: "http://localhost:8080" })).toThrow(
    "HASURA_ADMIN_SECRET must be set",
  );
});

test.each([
  ["localhost", true],
  ["127.0.0.2", true],
  ["::1", true],
  ["[::1]", true],
  ["0.0.0.0", false],
  ["::", false],
  ["127.0.0.1.example", false],
])("%s is loopback: %s", (host, expected) => {
  expect(isLoopback(host)).toBe(expected);
});

test.each([
  [{ VAULT_TOKEN: "" }, "VAULT_TOKEN must be set when VAULT_URL is"],
  [{ VAULT_URL: "http://vault.example:8200" }, "VAULT_URL must be an https URL"],
  [{ VAULT_URL: "https://me:pass@vault.example" }, "VAULT_URL must be an https URL"],
  [{ VAULT_MOUNT: "../sys" }, "VAULT_MOUNT must be a path"],
])("the Vault settings %j are refused", (change, problem) => {
  const vault = { VAULT_URL: "https://vault.example", VAULT_TOKEN: "hvs.a", VAULT_NAMESPACE: "a/" };
  expect(readSettings(startSettings, vault).VAULT_NAMESPACE).toBe("a");
  expect(() => readSettings(startSettings, { ...vault, ...change })).toThrow(problem);
});

test.each([
  [{ STRIPE_SECRET_KEY: "sk_test_a" }, "STRIPE_WEBHOOK_SECRET must be set when STRIPE_SECRET_KEY"],
  [{ STRIPE_SECRET_KEY: "pk_test_a" }, "STRIPE_SECRET_KEY must be a secret or restricted key"],
  [{ HUBSPOT_API_URL: "http://hubspot.example" }, "HUBSPOT_API_URL must be an https URL"],
  [{ HUBSPOT_STAGES: "won=closedwon" }, "HUBSPOT_STAGES must give a stage for submitted"],
])("the vendor settings %j are refused", (settings, problem) => {
  expect(() => readSettings(startSettings, settings)).toThrow(problem);
});
