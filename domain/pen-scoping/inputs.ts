import { type AnyObject, type ArraySchema, array, string } from "yup";
import { SELECT_AN_OPTION, noteField } from "#domain/common";
import { TEST_TYPES, type TestType } from "#domain/pen-test";
import { projectInput } from "#domain/projects";
import { NO_TEST_TYPE } from "./problems.ts";
import { SECTIONS, type Section } from "./sections.ts";

function testTypesField(): ArraySchema<TestType[], AnyObject> {
  const message = `A type of test is one of: ${TEST_TYPES.join(", ")}`;
  return array(string<TestType>().required(message).oneOf(TEST_TYPES, message))
    .required(NO_TEST_TYPE)
    .min(1, NO_TEST_TYPE);
}

export const testTypesInput = projectInput.shape({ testTypes: testTypesField() });

export const stepInput = projectInput.shape({
  section: string<Section>()
    .required(SELECT_AN_OPTION)
    .oneOf(SECTIONS, `A section is one of: ${SECTIONS.join(", ")}`),
});

export const reopenInput = projectInput.shape({ reason: noteField() });
