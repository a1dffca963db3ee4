import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { EVIDENCE_EXTENSIONS } from "#domain/files";
import { contentProblem } from "./check-content.ts";

const startingWith = (hex: string) => Buffer.concat([Buffer.from(hex, "hex"), Buffer.alloc(64)]);

const FILES = {
  pdf: Buffer.from("%PDF-1.7\n%%EOF\n"),
  png: startingWith(
    "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000049444154",
  ),
  jpeg: startingWith("ffd8ffe000104a464946"),
  mp4: startingWith("000000186674797069736f6d"),
  office97: startingWith("d0cf11e0a1b11ae1"),
  xlsx: await writeExcelFile([["Device"]]).toBuffer(),
  brokenZip: startingWith("504b0304"),
  program: startingWith("4d5a9000"),
  text: Buffer.from("Make,Model\nDell,Łódź\n"),
  utf16: Buffer.from("\uFEFFMake,Model", "utf16le"),
  html: Buffer.from("<html><p>Hello</p></html>"),
};

test.each<[string, keyof typeof FILES]>([
  ["a.pdf", "pdf"],
  ["a.PNG", "png"],
  ["a.png", "jpeg"],
  ["a.mov", "mp4"],
  ["a.doc", "office97"],
  ["a.xlsx", "xlsx"],
  ["a.csv", "text"],
  ["a.txt", "utf16"],
])("%s may hold %s", async (name, content) => {
  expect(await contentProblem(name, FILES[content])).toBeUndefined();
});

test.each<[string, keyof typeof FILES]>([
  ["a.pdf", "html"],
  ["a.png", "pdf"],
  ["a.docx", "xlsx"],
  ["a.xlsx", "brokenZip"],
  ["a.txt", "png"],
])("%s may not hold %s", async (name, content) => {
  expect(await contentProblem(name, FILES[content])).toContain("content is not");
});

test("a program is refused under every accepted extension", async () => {
  for (const extension of EVIDENCE_EXTENSIONS) {
    expect(await contentProblem(`a.${extension}`, FILES.program), extension).toBeDefined();
  }
});
