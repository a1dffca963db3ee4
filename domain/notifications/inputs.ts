import { object } from "yup";
import { uuidField } from "#domain/common";

export const mailInput = object({ mailId: uuidField() });

export const inboxItemInput = object({ itemId: uuidField() });
