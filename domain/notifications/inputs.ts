import { boolean, object, string } from "yup";
import { REQUIRED, uuidField } from "#domain/common";

export const mailInput = object({ mailId: uuidField() });

export const inboxItemInput = object({ itemId: uuidField() });

export const switchInput = object({
  name: string().required(REQUIRED),
  enable: boolean().required(REQUIRED),
});

export const clientInput = object({ clientId: uuidField() });

export const clientSwitchInput = switchInput.concat(clientInput);
