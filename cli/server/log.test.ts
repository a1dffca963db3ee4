import { expect, test } from "vitest";
import { readSettings, startSettings } from "../settings.ts";
import { createLog, loggable } from "./log.ts";

const KEY = "plain words that no pattern would take for a key";

function written(format: "json" | "text", env: NodeJS.ProcessEnv, error: unknown): string {
  let text = "";
  const log = createLog(readSettings(startSettings, env), format, {
    write: (line) => void (text += line),
  });
  log.info({ route: "/api/settings" }, "request");
  log.error({ error: loggable(error) }, "fault");
  return text;
}

function unreadable(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return error;
  }
}

test.each([
  ["a row", Object.assign(new Error("Refused"), { code: "23505", detail: "Key (a)=(rhubarb)" })],
  ["a value", Object.assign(new Error('invalid input syntax: "rhubarb"'), { code: "22P02" })],
  ["a body", unreadable("rhubarb")],
  ["a URL", new Error("Wrapped", { cause: new Error("No postgresql://me:rhubarb@db/main") })],
  ["a query", new Error("No https://portal.test/a?code=rhubarb")],
  ["a thrown object", { headers: { authorization: "rhubarb" } }],
])("a fault is logged without %s", (_what, error) => {
  for (const format of ["json", "text"] as const) {
    expect(written(format, {}, error)).toContain("fault");
    expect(written(format, {}, error)).not.toContain("rhubarb");
  }
});

test("the operator's keys and passwords are hidden wherever they appear", () => {
  const env = { SECRETS_KEY: KEY, DATABASE_URL: "postgresql://me:gooseberry@db/main" };
  const text = written("json", env, new Error(`Tried ${KEY} and gooseberry`));
  expect(text).toContain("Tried [hidden] and [hidden]");
  expect(text).not.toMatch(/gooseberry|plain words/);
});

test("text has no line for a request until it is asked for", () => {
  expect(written("text", {}, "Oops")).toMatch(/^\S+ error fault\nOops\n$/);
  expect(written("text", { LOG_LEVEL: "info" }, "Oops")).toContain("request route=/api/settings\n");
});
