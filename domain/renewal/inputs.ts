import { object, string } from "yup";
import { REQUIRED, uuidField } from "#domain/common";
import { projectInput } from "#domain/projects";

export const openRenewalInput = object({ organisationId: uuidField() });

export const confirmSectionInput = projectInput.shape({
  section: string().required(REQUIRED),
  revision: string().required(REQUIRED),
});
