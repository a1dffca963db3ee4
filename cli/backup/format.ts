import * as yup from "yup";
import { KEY_FILES, type KeyName } from "../keys.ts";

/** Raise it for a change that an earlier release would misread, and keep reading every lower one. */
export const FORMAT = 1;

/** The first member. Its name, near the start of the file, marks even a cut-off backup as one. */
export const NOTICE = "gatehouse-backup.txt";
export const MANIFEST = "manifest.json";

/** The zip's comment is this, and then the SHA-256 of every byte before the digest itself. */
export const TRAILER = "gatehouse-backup sha256:";
export const DIGEST_LENGTH = 64;

const text = yup.string().required();
const texts = yup.array(text).required();
const digest = text.matches(/^[\da-f]{64}$/);

const tableSchema = yup.object({ schema: text, name: text, columns: texts });
const sequenceSchema = yup.object({ schema: text, name: text, value: text.matches(/^-?\d+$/) });

const manifestSchema = yup.object({
  format: yup.number().required().oneOf([FORMAT]),
  release: text,
  takenAt: text,
  holdsDemo: yup.boolean().required(),
  migrations: texts,
  queueVersion: yup.number().required().integer(),
  tables: yup.array(tableSchema).required(),
  sequences: yup.array(sequenceSchema).required(),
  // A key becomes part of a path.
  files: yup.array(text.matches(/^\w[\w.-]*$/)).required(),
  missingFiles: texts,
  members: yup.array(yup.object({ name: text, sha256: digest })).required(),
});

export type Manifest = yup.InferType<typeof manifestSchema>;
export type Table = yup.InferType<typeof tableSchema>;
export type Sequence = yup.InferType<typeof sequenceSchema>;
export type Member = Manifest["members"][number];

/** What the archive's writer is told. It adds the rest of the manifest. */
export type Contents = Omit<Manifest, "members">;

export const KEY_NAMES = Object.keys(KEY_FILES) as KeyName[];

export const memberOfKey = (name: KeyName): string => `keys/${KEY_FILES[name]}`;
export const memberOfFile = (key: string): string => `files/${key}`;

export function memberOfTable({ schema, name }: Table): string {
  return `database/${encodeURIComponent(`${schema}.${name}`)}.tsv`;
}

/** The members that a restore reads. */
export function neededMembers({ tables, files }: Manifest): string[] {
  return [...KEY_NAMES.map(memberOfKey), ...tables.map(memberOfTable), ...files.map(memberOfFile)];
}

/** Its message names the cause, and needs no more said about it. */
export class BadBackup extends Error {}

export function parseManifest(json: string): Manifest {
  const given = JSON.parse(json) as { format?: unknown } | null;
  if (typeof given?.format === "number" && given.format > FORMAT) {
    throw new BadBackup(
      `The backup is in format ${given.format}, and this release reads only up to ${FORMAT}. ` +
        "Restore it with the release that made it, or a later one.",
    );
  }
  try {
    return manifestSchema.validateSync(given, { strict: true });
  } catch (error) {
    const { path } = error as yup.ValidationError;
    throw new Error(`its manifest has no valid ${path || "content"}`, { cause: error });
  }
}
