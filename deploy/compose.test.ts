import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { ObjectSchema } from "yup";
import { envFileText } from "../cli/env-file.ts";
import * as settings from "../cli/settings.ts";

interface Service {
  image?: string;
  user?: string;
  build?: { target: string };
  environment: Record<string, string>;
  ports?: string[];
  networks: string[];
  cap_drop: string[];
  cap_add?: string[];
  healthcheck?: object;
  restart?: string;
}

const read = (file: string) => readFileSync(path.join(import.meta.dirname, file), "utf8");
const servicesIn = (text: string): Record<string, Service> => parse(text, { merge: true }).services;

const COMPOSE = read("../docker-compose.yml");
const DOCKERFILE = read("Dockerfile");
const services = servicesIn(COMPOSE);
const namesFor = (service: string) => Object.keys(services[service]?.environment ?? {});

/** Settings that Compose passes to no command, and why. */
const LEFT_OUT = {
  PORT: "The Caddyfile and the health check use the default",
  INTERNAL_PORT: "Hasura is given the default",
  DATA_DIR: "The image sets it",
  SHUTDOWN_SECONDS: "stop_grace_period suits the default",
  OIDC_URL: "Keycloak is behind the same proxy",
  OIDC_SCOPES: "The realm offers just the default",
  STRIPE_API_URL: "It is for fakes",
  HUBSPOT_API_URL: "It is for fakes",
};

/** What a worker has no use for, since it takes no requests. */
const FOR_REQUESTS = ["ACTIONS_SECRET", "HOST", "TRUSTED_PROXIES"];

const READ_BY_COMMANDS = Object.values(settings).flatMap((each) =>
  each instanceof ObjectSchema ? Object.keys(each.fields) : [],
);

describe("settings", () => {
  test("each that a command reads is either passed or left out for a reason", () => {
    const passed = new Set([...namesFor("actions"), ...namesFor("migrate")]);
    const accountedFor = [...passed, ...Object.keys(LEFT_OUT)];
    expect(accountedFor.sort()).toEqual([...new Set(READ_BY_COMMANDS)].sort());
  });

  test("the worker has all of the actions service's that it can use", () => {
    const missing = namesFor("actions").filter((name) => !namesFor("worker").includes(name));
    expect(missing.sort()).toEqual(FOR_REQUESTS);
  });

  test("a scan worker has one key, and the same settings on another host", () => {
    const secrets = namesFor("scanner").filter((name) => /KEY|SECRET|TOKEN|SMTP/.test(name));
    expect(secrets).toEqual(["SECRETS_KEY"]);
    const { scanner } = servicesIn(read("compose.scan-worker.yml"));
    expect(Object.keys(scanner?.environment ?? {})).toEqual(namesFor("scanner"));
  });

  test(".env names exactly what Compose reads from it", () => {
    const named = (text: string, pattern: RegExp) =>
      [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();
    expect(named(read(".env.example"), /^(?:# )?([A-Z]\w+)=/gm)).toEqual(
      named(COMPOSE, /\$\{(?!COMPOSE_)(\w+)/g),
    );
  });

  test("no secret has a default, and Compose refuses to start without one", () => {
    const text = envFileText({ url: "https://portal.example", firmName: "A firm" });
    const secrets = [...text.matchAll(/^(\w+)=[\da-f]{64}$/gm)].map(([, name]) => name);
    expect(secrets).toHaveLength(9);
    for (const name of secrets) {
      expect(COMPOSE).toContain(`\${${name}:?`);
      expect(COMPOSE).not.toContain(`\${${name}:-`);
    }
  });
});

describe.each(Object.entries(services))("%s", (name, service) => {
  test("is not root, and has no capabilities", () => {
    const stage = DOCKERFILE.split(/^FROM /m).find((each) =>
      each.includes(` AS ${service.build?.target}\n`),
    );
    const user = service.user ?? /^USER (.+)/m.exec(stage ?? "")?.[1];
    expect(user).toMatch(/^(node|postgres|[1-9]\d*:\d+)$/);
    expect([service.cap_drop, service.cap_add]).toEqual([["ALL"], undefined]);
  });

  test("has a health check if it stays running", () => {
    expect(service.healthcheck !== undefined).toBe(service.restart !== undefined);
  });

  test.runIf(name !== "web")("publishes nothing beyond loopback", () => {
    expect(service.ports?.filter((port) => !port.startsWith("127.0.0.1:")) ?? []).toEqual([]);
  });
});

test("every image names an exact release", () => {
  const bases = [...DOCKERFILE.matchAll(/^FROM (\S+)/gm)].map(([, image = ""]) => image);
  const images = [...bases, ...Object.values(services).flatMap(({ image }) => image ?? [])];
  const exact = /^base$|-actions$|^postgres:\d+\.\d+-|:v?\d+\.\d+\.\d+(-|$)/;
  expect(images.filter((image) => !exact.test(image))).toEqual([]);
});

test.each([
  ["scanner", ["postgres"]],
  ["web", ["actions", "hasura", "keycloak"]],
])("%s shares a network only with %j", (name, expected) => {
  const own = services[name]?.networks ?? [];
  const neighbours = Object.keys(services).filter(
    (other) => other !== name && services[other]?.networks.some((each) => own.includes(each)),
  );
  expect(neighbours.sort()).toEqual(expected);
});
