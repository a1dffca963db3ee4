import { PDF_COLOURS } from "./colours.ts";
import { PDF_PAGE, type Pdf } from "./document.ts";

/** What pdfkit knows of an image before it unpacks the pixels. Its types leave this out. */
export interface Picture {
  width: number;
  height: number;
  /** A JPEG's EXIF orientation. From 5 up, it lies on its side. */
  orientation?: number;
  /** A PNG's pixels, still compressed. */
  imgData?: Uint8Array;
  image?: { palette: number[]; transparency: { indexed?: number[] } };
}

interface WithPictures {
  openImage(bytes: Buffer): Picture;
  image(picture: Picture, x: number, y: number, size: { width: number; height: number }): void;
}

const WIDEST = 170;
const MARGIN = 5;

export function openPicture(pdf: Pdf, bytes: Buffer): Picture {
  return (pdf as Pdf & WithPictures).openImage(bytes);
}

/** pdfkit garbles the transparency of a PNG with 16 colours or fewer, as optimised logos have. */
function flattenPalette({ image }: Picture): void {
  const opacities = image?.transparency.indexed;
  if (!opacities) return;
  image.palette = image.palette.map((channel, index) => {
    const opacity = (opacities[Math.floor(index / 3)] ?? 255) / 255;
    return Math.round(255 + (channel - 255) * opacity);
  });
  image.transparency = {};
}

/** Draws a logo on a white plate, since it was chosen against the portal's white. */
export function drawLogo(
  pdf: Pdf,
  bytes: Buffer,
  place: { top: number; height: number; align: "left" | "centre" },
): void {
  const picture = openPicture(pdf, bytes);
  flattenPalette(picture);
  const shape = picture.width / picture.height;
  const aspect = (picture.orientation ?? 1) > 4 ? 1 / shape : shape;
  const width = Math.min(place.height * aspect, WIDEST);
  const height = width / aspect;
  const x = place.align === "left" ? PDF_PAGE.left : (PDF_PAGE.width - width) / 2;
  const y = place.top + (place.height - height) / 2;
  pdf
    .roundedRect(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN, 4)
    .fill(PDF_COLOURS.paper);
  (pdf as WithPictures & Pdf).image(picture, x, y, { width, height });
}
