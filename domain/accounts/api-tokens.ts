import { number, object } from "yup";
import { uuidField } from "#domain/common";
import { nameField } from "./inputs.ts";

export const MOST_API_TOKENS = 20;

const LIFETIME = "Choose a lifetime of 1 to 365 days";

export const apiTokenInput = object({
  name: nameField("Name is required", 80),
  days: number()
    .typeError(LIFETIME)
    .required(LIFETIME)
    .integer(LIFETIME)
    .min(1, LIFETIME)
    .max(365, LIFETIME),
});

export const apiTokenIdInput = object({ tokenId: uuidField() });
