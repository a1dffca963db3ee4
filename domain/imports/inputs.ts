import { number, object } from "yup";
import { uuidField } from "#domain/common";
import { fileNameField } from "#domain/files";
import { optionalId } from "#domain/organisations";
import type { Role } from "#domain/tenancy";

export const IMPORTERS: Role[] = ["partner-admin", "platform-admin"];

export const IMPORT_EXTENSIONS = ["csv", "xlsx", "tsv", "txt"];
export const IMPORT_LIMITS = {
  bytes: 5 * 1024 * 1024,
  rows: 2000,
  unpackedBytes: 50 * 1024 * 1024,
};

export const IMPORTS_PATH = "/api/client-imports";

export const importAddress = object({
  partner: optionalId().required("Partner is required"),
  name: fileNameField().max(255, "A file's name can have at most 255 characters."),
  /** How many rows with problems the sender has seen, and agrees to leave out. */
  skip: number().integer().min(0).default(0),
});

export const importInput = object({ importId: uuidField() });
