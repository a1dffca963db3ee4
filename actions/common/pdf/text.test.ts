import { expect, test } from "vitest";
import { drawText, layOutText, renderPdf } from "./index.ts";

async function linesOf(text: string, width = 400): Promise<string[]> {
  let lines: string[] = [];
  await renderPdf({ title: "Sample", author: "Sample" }, (pdf) => {
    lines = layOutText(pdf, text, { size: 10 }, width).lines;
  });
  return lines;
}

test("keeps line breaks of any kind, and blank lines", async () => {
  expect(await linesOf("one\r\n\r\ntwo\tthree\rfour")).toEqual(["one", "", "two three", "four"]);
});

test("breaks a long link after a slash", async () => {
  expect(await linesOf("https://portal.example/verify/0123456789", 170)).toEqual([
    "https://portal.example/verify/",
    "0123456789",
  ]);
});

test("prints the code of a character that the font lacks", async () => {
  expect(await linesOf("Łódź Привет 漢 \u0007")).toEqual(["Łódź Привет [U+6F22] [U+0007]"]);
});

test("a document comes out the same whatever was drawn before it", async () => {
  const contentOf = async (text: string) => {
    const file = await renderPdf({ title: "Sample", author: "Sample" }, (pdf) =>
      drawText(pdf, layOutText(pdf, text, { size: 10 }, 400), 0, 0),
    );
    // The streams hold the page and its fonts, and no date.
    return file.toString("latin1").match(/stream\n.*?endstream/gs);
  };
  const first = await contentOf("A fine office in Łódź");
  await contentOf("Łódź é \uFB01ne office");
  expect(first?.length).toBeGreaterThan(1);
  expect(await contentOf("A fine office in Łódź")).toEqual(first);
});
