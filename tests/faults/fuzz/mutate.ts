import { unzipSync, zipSync } from "fflate";
import { AWKWARD_JSON, AWKWARD_TEXT } from "./awkward.ts";
import type { Random } from "./random.ts";

/** Works on bytes, held one to a character so that patterns can find their parts. */
type Change = (bytes: string, random: Random) => string;

/** Long enough that work which grows with the square of a run passes the time cap. */
const LONGEST_RUN = 150_000;
const ZIP_DATE = new Date(2026, 0, 1);

const WORD = /[\w.]+/g;
const QUOTED_OR_CELL = /(?<=[">,=\n])[^"<>,=\n]+(?=["<,\n])/g;
const JSON_VALUE = /(?<=": ?)(?:"[^"]*"|[\w.-]+|\[[^[\]]*\]|\{[^{}]*\})/g;
const PART = /<(\w+)[^<>]*>[^<]*<\/\1>|<[^<>]*>| \w+="[^"]*"|"\w+":"[^"]*",|^.*\n/gm;

const bytesOf = (text: string): string => Buffer.from(text).toString("latin1");
const awkward = (random: Random): string => bytesOf(random.pick(AWKWARD_TEXT));

function run(unit: string, random: Random): string {
  const length = random.pick([300, 3000, 3000, LONGEST_RUN]);
  return unit.repeat(Math.ceil(length / Math.max(unit.length, 1)));
}

function atMatch(pattern: RegExp, change: Change): Change {
  return (bytes, random) => {
    const matches = [...bytes.slice(0, 20_000).matchAll(pattern)];
    if (matches.length === 0) return anywhere(change)(bytes, random);
    const { 0: found, index } = random.pick(matches);
    return bytes.slice(0, index) + change(found, random) + bytes.slice(index + found.length);
  };
}

function anywhere(change: Change): Change {
  return (bytes, random) => {
    const start = random.below(bytes.length);
    const end = start + random.pick([1, 1, 2, 4, 40]);
    return bytes.slice(0, start) + change(bytes.slice(start, end), random) + bytes.slice(end);
  };
}

/** Most keep the syntax whole, so that they reach the code behind the parser. */
const CHANGES: Change[] = [
  atMatch(WORD, (_, random) => awkward(random)),
  atMatch(WORD, (word, random) => word + awkward(random)),
  atMatch(QUOTED_OR_CELL, (_, random) => awkward(random)),
  atMatch(QUOTED_OR_CELL, (text, random) => text + awkward(random) + text),
  atMatch(QUOTED_OR_CELL, (text, random) => `${text}${run(awkward(random), random)}x`),
  atMatch(
    QUOTED_OR_CELL,
    (_, random) => `a${run(random.pick([" ", "1", "a", "1.", bytesOf("😀")]), random)}!`,
  ),
  atMatch(JSON_VALUE, (_, random) => random.pick(AWKWARD_JSON)),
  atMatch(JSON_VALUE, (_, random) => random.pick(AWKWARD_JSON)),
  atMatch(PART, () => ""),
  atMatch(PART, (part, random) => (random.oneIn(6) ? run(part, random) : part + part)),
  anywhere(() => ""),
  anywhere(run),
  anywhere((bytes, random) => String.fromCharCode(random.below(256)) + bytes.slice(1)),
  anywhere((bytes, random) => random.pick(["\0", "\x7F", "\xFF"]).repeat(bytes.length)),
  (bytes, random) => bytes.slice(0, random.below(bytes.length)),
];

function changeBytes(input: Uint8Array, random: Random): Buffer {
  let bytes = Buffer.from(input).toString("latin1");
  for (let left = random.pick([1, 1, 1, 2, 2, 4]); left > 0; left--) {
    bytes = random.pick(CHANGES)(bytes, random);
  }
  return Buffer.from(bytes, "latin1");
}

/** A change to an archive's own bytes seldom gets past its checksums. */
function changeEntry(archive: Buffer, random: Random): Buffer {
  const entries = unzipSync(archive);
  const [name, content] = random.pick(Object.entries(entries));
  entries[name] = changeBytes(content, random);
  return Buffer.from(zipSync(entries, { mtime: ZIP_DATE }));
}

export function mutate(fixture: Buffer, random: Random): Buffer {
  const isZip = fixture.toString("latin1", 0, 2) === "PK";
  if (isZip && !random.oneIn(4)) return changeEntry(fixture, random);
  const changed = changeBytes(fixture, random);
  return random.oneIn(40) ? Buffer.from(`\uFEFF${changed.toString()}`, "utf16le") : changed;
}
