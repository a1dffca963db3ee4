import { type InferType, boolean, object, string } from "yup";
import { REQUIRED, SELECT_AN_OPTION, projectIdField, uuidField } from "#domain/common";
import { optionalText, requiredText } from "#domain/organisations";
import { DEVICE_TEXT_LENGTH, DEVICE_TYPES } from "./devices.ts";
import { SYSTEM_IDS } from "./systems.ts";

export const deviceDetails = object({
  name: requiredText(REQUIRED, DEVICE_TEXT_LENGTH),
  systemName: optionalText(DEVICE_TEXT_LENGTH),
  os: optionalText(DEVICE_TEXT_LENGTH),
  version: optionalText(DEVICE_TEXT_LENGTH),
  build: optionalText(DEVICE_TEXT_LENGTH),
  deviceType: string().required(SELECT_AN_OPTION).oneOf(DEVICE_TYPES, SELECT_AN_OPTION),
  covered: boolean().required(),
  isSampleSet: boolean()
    .required()
    .when("deviceType", {
      is: "Mobile",
      then: (field) => field.notOneOf([true], "A mobile device cannot be in the sample set"),
    }),
});

export type DeviceDetails = InferType<typeof deviceDetails>;

export const addDeviceInput = deviceDetails.shape({ projectId: projectIdField() });

export const updateDeviceInput = deviceDetails.shape({ deviceId: uuidField() });

export const deviceInput = object({ deviceId: uuidField() });

export const activationCodeInput = object({
  projectId: projectIdField(),
  system: string().required(SELECT_AN_OPTION).oneOf(SYSTEM_IDS),
});
