import { createHash, randomBytes } from "node:crypto";
import { mkdtemp, readFile, readdir, rm, stat, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { afterEach, beforeEach, expect, test } from "vitest";
import { ZipFile } from "yazl";
import { openArchive } from "./archive-reader.ts";
import { type AddMember, writeArchive } from "./archive-writer.ts";
import { type Contents, DIGEST_LENGTH, FORMAT } from "./format.ts";
import { writeWhole } from "./output-file.ts";

const CONTENTS: Contents = {
  format: FORMAT,
  release: "1.0.0",
  takenAt: "2026-01-01T00:00:00.000Z",
  holdsDemo: false,
  migrations: [],
  queueVersion: 1,
  tables: [],
  sequences: [],
  files: ["one"],
  missingFiles: [],
};

let folder: string;
let file: string;

beforeEach(async () => {
  folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-archive-"));
  file = path.join(folder, "backup.zip");
});

afterEach(() => rm(folder, { recursive: true }));

function filling(changes: Partial<Contents> = {}, bytes: Buffer = Buffer.from("evidence")) {
  return async (add: AddMember) => {
    await add("keys/audit.key", [Buffer.from("a")]);
    await add("keys/secrets.key", [Buffer.from("s")]);
    await add("files/one", [bytes], { compress: false });
    return { ...CONTENTS, ...changes };
  };
}

const write = (fill = filling()) => writeWhole(file, (output) => writeArchive(output, fill));

/** Changes some bytes, and gives the file the checksum that they now have. */
async function rewrite(from: string, to: string) {
  const text = (await readFile(file, "latin1")).replaceAll(from, to);
  const body = Buffer.from(text.slice(0, -DIGEST_LENGTH), "latin1");
  await writeFile(file, [body, createHash("sha256").update(body).digest("hex")]);
}

test("what is written is read back, from a file that only its owner can open", async () => {
  const bytes = randomBytes(300_000);
  await write(filling({}, bytes));
  const archive = await openArchive(file);
  expect(archive.manifest).toMatchObject(CONTENTS);
  expect((await buffer(archive.read("files/one"))).equals(bytes)).toBe(true);
  archive.close();
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(await readdir(folder)).toEqual(["backup.zip"]);
});

test("a change or a cut is noticed, wherever it is", async () => {
  await write();
  const whole = await readFile(file);
  for (let at = 50; at < whole.length; at += 11) {
    await writeFile(
      file,
      whole.map((byte, index) => (index === at ? byte ^ 1 : byte)),
    );
    await expect(openArchive(file)).rejects.toThrow("is damaged");
    await writeFile(file, whole.subarray(0, at));
    await expect(openArchive(file)).rejects.toThrow("is damaged");
  }
});

test("an empty file, a text and another zip are not backups", async () => {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from("{}"), "manifest.json");
  zip.end();
  for (const content of ["", "select 1;\n".repeat(50), await buffer(zip.outputStream)]) {
    await writeFile(file, content);
    await expect(openArchive(file)).rejects.toThrow(`${file} is not a Gatehouse backup.`);
  }
});

test.each([
  ["evidence", "tampered", "files/one does not match its checksum"],
  ["files/one", "../../one", "invalid relative path: ../../one"],
  ["files/one", "/some/one", "absolute path: /some/one"],
  ["files/one", "files/two", "files/two does not match its checksum"],
  ["manifest.json", "manifest.gone", "it has no manifest"],
])("%s changed to %s is refused, although the whole file adds up", async (from, to, reason) => {
  await write();
  await rewrite(from, to);
  await expect(openArchive(file)).rejects.toThrow(`is damaged: ${reason}.`);
});

test.each([
  [{ files: ["../one"] }, "its manifest has no valid files[0]"],
  [{ files: ["one", "two"] }, "files/two is missing"],
  [{ format: FORMAT + 1 }, `is in format ${FORMAT + 1}, and this release reads only up to`],
])("a manifest with %j is refused", async (changes, reason) => {
  await write(filling(changes));
  await expect(openArchive(file)).rejects.toThrow(reason);
});

test("a failure leaves the earlier backup as it was, and nothing else", async () => {
  await write();
  const earlier = await readFile(file);
  function* breaking() {
    yield randomBytes(100_000);
    throw new Error("The source broke.");
  }
  const failing = (add: AddMember) => add("files/one", breaking()).then(() => CONTENTS);
  await expect(write(failing)).rejects.toThrow("The source broke.");
  expect(await readdir(folder)).toEqual(["backup.zip"]);
  expect(await readFile(file)).toEqual(earlier);
});

test("an output that fails ends the backup, with its reason", async () => {
  const full = new Writable({ write: (_chunk, _encoding, done) => done(new Error("No space")) });
  await expect(writeArchive(full, filling({}, randomBytes(500_000)))).rejects.toThrow("No space");
});

test("a backup replaces an earlier one, and no other file", async () => {
  await write();
  await write();
  await writeFile(file, "Someone's notes");
  await expect(write()).rejects.toThrow("exists and is not a backup");
  expect(await readFile(file, "utf8")).toBe("Someone's notes");
});
