import { fileTypeFromBuffer } from "file-type";
import { Refusal } from "#domain/common";
import { EVIDENCE_TYPES, cleanFileName, extensionOf, uploadProblem } from "#domain/files";
import type { NewFile } from "./store.ts";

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

/** Refuses an upload by its name, size or content. Otherwise gives it ready to store. */
export async function checkedUpload(
  upload: { name: string; bytes: Buffer },
  extensions: string[],
): Promise<Omit<NewFile, "kind">> {
  const { bytes } = upload;
  const name = cleanFileName(upload.name);
  const problem =
    uploadProblem({ name, size: bytes.length }, extensions) ?? (await contentProblem(name, bytes));
  if (problem) throw new Refusal(problem, "invalid-input");
  const contentType = EVIDENCE_TYPES[extensionOf(name)] ?? "application/octet-stream";
  return { name, contentType, bytes };
}
