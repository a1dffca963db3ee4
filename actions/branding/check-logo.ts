import { inflateSync } from "node:zlib";
import { fileTypeFromBuffer } from "file-type";
import { type Picture, drawLogo, openPicture, renderPdf } from "#actions/common";
import { LOGO_PIXELS, LOGO_TYPES } from "#domain/branding";
import { Refusal } from "#domain/common";

const JPEG_SCAN = Buffer.from("ffda", "hex");
const JPEG_END = Buffer.from("ffd9", "hex");
const MOST_BYTES_A_PIXEL = 8;

function refuseSize({ width, height }: Picture): void {
  const { least, most } = LOGO_PIXELS;
  if (Math.min(width, height) >= least && Math.max(width, height) <= most) return;
  throw new Refusal(
    `This image is ${width} by ${height} pixels. Each side must be from ${least} to ${most}.`,
    "invalid-input",
  );
}

/** Throws if the pixels are cut short, or unpack to more than the header admits to. */
function requireWhole({ width, height, imgData }: Picture, bytes: Buffer): void {
  if (imgData) {
    inflateSync(imgData, { maxOutputLength: (width + 1) * height * MOST_BYTES_A_PIXEL });
  } else if (!bytes.includes(JPEG_END, bytes.indexOf(JPEG_SCAN))) {
    throw new Error("The JPEG has no end");
  }
}

/** Gives the content type of a usable logo. It is drawn once here, so that no later PDF fails. */
export async function checkLogo(bytes: Buffer): Promise<string> {
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  // An animated PNG is also a still one.
  const type = found?.mime === "image/apng" ? "image/png" : (found?.mime ?? "");
  if (!LOGO_TYPES.includes(type)) {
    throw new Refusal("A logo must be a PNG or JPEG image.", "invalid-input");
  }
  try {
    await renderPdf({ title: "", author: "" }, (pdf) => {
      const picture = openPicture(pdf, bytes);
      refuseSize(picture);
      requireWhole(picture, bytes);
      drawLogo(pdf, bytes, { top: 0, height: 10, align: "left" });
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("This image is damaged. Save it again as a PNG or JPEG.", "invalid-input");
  }
  return type;
}
