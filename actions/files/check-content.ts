import { fileTypeFromBuffer } from "file-type";
import { extensionOf } from "#domain/files";

const IMAGES = ["png", "jpg"];
const VIDEOS = ["mov", "mp4", "m4v"];

/** What each extension may turn out to hold. Phones and mail programs mislabel within a family. */
const CONTENTS: Record<string, string[]> = {
  pdf: ["pdf"],
  doc: ["cfb", "rtf", "docx"],
  xls: ["cfb", "xlsx"],
  // A password-protected Office file is a compound file, whatever its extension.
  docx: ["docx", "cfb"],
  xlsx: ["xlsx", "cfb"],
  png: IMAGES,
  jpg: IMAGES,
  jpeg: IMAGES,
  mov: VIDEOS,
  mp4: VIDEOS,
  webm: ["webm"],
};

function isText(bytes: Buffer): boolean {
  const isUtf16 = ["fffe", "feff"].includes(bytes.subarray(0, 2).toString("hex"));
  return isUtf16 || !bytes.includes(0);
}

/** Why a file is not what its name says. */
export async function contentProblem(name: string, bytes: Buffer): Promise<string | undefined> {
  const extension = extensionOf(name);
  const expected = CONTENTS[extension];
  // A damaged archive makes the detector throw, and is as unusable as an unknown file.
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  const matches = expected ? expected.includes(found?.ext ?? "") : isText(bytes);
  return matches
    ? undefined
    : `The file's content is not ${extension.toUpperCase()}. Save it again in that format.`;
}
