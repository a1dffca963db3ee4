import { object, string } from "yup";
import { SELECT_AN_OPTION, lineField, noteField, projectIdField, uuidField } from "#domain/common";
import { PROJECT_TYPE_IDS } from "./project-types.ts";

export const projectInput = object({ projectId: projectIdField() });

/** Every correction says why, for the timeline and the audit trail. */
export const correctionInput = projectInput.shape({ reason: noteField() });

export const reassignInput = correctionInput.shape({
  auditorId: uuidField().required(SELECT_AN_OPTION),
});

export const createProjectInput = object({
  organisationId: uuidField(),
  projectTypeId: string().required(SELECT_AN_OPTION).oneOf(PROJECT_TYPE_IDS, SELECT_AN_OPTION),
  name: lineField(),
});

export const messageInput = object({ body: noteField() });
