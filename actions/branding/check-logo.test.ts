import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "#domain/common";
import { png } from "../../tests/support/images.ts";
import { SEEDED } from "../../tests/support/replies.ts";
import { checkLogo } from "./check-logo.ts";

const JPEG = readFileSync(new URL("../../tests/support/logo.jpg", import.meta.url));
const NOT_AN_IMAGE = "A logo must be a PNG or JPEG image.";
const DAMAGED = "This image is damaged.";

test("tells a PNG from a JPEG by content, up to the limits", async () => {
  expect(await checkLogo(png(2000, 16))).toBe("image/png");
  expect(await checkLogo(JPEG)).toBe("image/jpeg");
});

test.each([
  ["nothing", Buffer.alloc(0), NOT_AN_IMAGE],
  ["an SVG", Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), NOT_AN_IMAGE],
  ["a GIF", Buffer.from("GIF89a".padEnd(40)), NOT_AN_IMAGE],
  ["too wide", png(2001, 16), "This image is 2001 by 16 pixels."],
  ["too low", png(100, 15), "Each side must be from 16 to 2000."],
  ["huge by its header", png(16, 1e9, Buffer.alloc(9)), "16 by 1000000000 pixels"],
  ["half a PNG", png(64, 64).subarray(0, -20), DAMAGED],
  ["half a JPEG", JPEG.subarray(0, -100), DAMAGED],
  ["more pixels than it admits", png(16, 16, Buffer.alloc(1_000_000)), DAMAGED],
  ["pixels that cannot be read", png(16, 16, Buffer.alloc(16 * 65, 9)), DAMAGED],
])("refuses %s", async (_, bytes, message) => {
  await expect(checkLogo(bytes)).rejects.toThrow(message);
});

test("an image with any byte changed is accepted or refused, and never crashes", async () => {
  const images = fc.constantFrom(png(16, 16), JPEG);
  const isAnswered = fc.asyncProperty(images, fc.nat(), fc.nat(255), async (image, at, value) => {
    const bytes = Buffer.from(image).fill(value, at % image.length, (at % image.length) + 1);
    await checkLogo(bytes).catch((error: unknown) => expect(error).toBeInstanceOf(Refusal));
  });
  await fc.assert(isAnswered, { ...SEEDED, numRuns: 60 });
});
