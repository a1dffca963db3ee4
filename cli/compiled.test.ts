import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, realpath, rename, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, expect, test } from "vitest";
import { compileInto, compiledCopy } from "./compiled.mjs";

let root: string;

const write = (name: string, text: string) => writeFile(path.join(root, name), text);
const copy = () => compiledCopy(root, path.join(root, "main.ts"));
const load = async () => import((await copy()) ?? "");

beforeEach(async () => {
  root = await realpath(await mkdtemp(path.join(os.tmpdir(), "gatehouse compiled-")));
  await mkdir(path.join(root, "area"));
  await write("main.ts", 'export * from "./area/part.ts";');
  await write("area/part.ts", "export const value: number = 1, folder = import.meta.dirname;");
});

afterEach(() => rm(root, { recursive: true }));

test("a module still finds the files beside its source", async () => {
  expect((await load()).folder).toBe(path.join(root, "area"));
});

test("a packaged copy finds them after it has moved", async () => {
  await mkdir(path.join(root, "dist"));
  await compileInto(path.join(root, "dist"), path.join(root, "main.ts"));
  const before = root;
  root += " 100% #moved";
  await rename(before, root);
  const url = JSON.stringify(pathToFileURL(path.join(root, "dist/program.mjs")));
  const script = `process.stdout.write((await import(${url})).folder)`;
  const folder = execFileSync(process.execPath, ["--input-type=module", "-e", script]).toString();
  expect(folder).toBe(path.join(root, "area"));
});

test("the copy is kept until a source changes", async () => {
  expect(await copy()).toBe(await copy());
  expect((await load()).value).toBe(1);
  await write("area/part.ts", "export const value: number = 2, folder = import.meta.dirname;");
  expect((await load()).value).toBe(2);
});

test("an earlier copy never stands in for sources that do not compile", async () => {
  expect(await copy()).toBeDefined();
  await rm(path.join(root, "area/part.ts"));
  expect(await copy()).toBeUndefined();
});

test("there is no copy where none can be written", async () => {
  await write(".cache", "a file in the way");
  expect(await copy()).toBeUndefined();
});
