import { type ArraySchema, type StringSchema, array, boolean, number, object } from "yup";
import {
  REQUIRED,
  SELECT_AN_OPTION,
  lineField,
  projectIdField,
  textField,
  tooLong,
  uuidField,
} from "#domain/common";
import { SEVERITIES } from "#domain/findings";
import { vectorProblem } from "#domain/pen-findings";
import { EVIDENCE_SCHEME, TEST_TYPES, type TestType } from "#domain/pen-test";
import { CVSS_CHOICES, vectorsOf } from "./template.ts";

const MOST_CHOSEN = 100;
const SECTION_LENGTH = 20_000;

function choiceField<Choice extends string>(choices: readonly Choice[]): StringSchema<Choice> {
  return textField().required(SELECT_AN_OPTION).oneOf(choices, SELECT_AN_OPTION);
}

export function testTypeField(): StringSchema<TestType> {
  return choiceField(TEST_TYPES);
}

/** The rows that someone has ticked. */
export function chosenIdsField(what: string): ArraySchema<string[], object> {
  return array(uuidField())
    .required(REQUIRED)
    .min(1, `Choose at least one ${what}`)
    .max(MOST_CHOSEN, `Choose at most ${MOST_CHOSEN} at a time`);
}

// Not trimmed, since an indent means something in Markdown.
const section = textField()
  .default("")
  .max(SECTION_LENGTH, tooLong(SECTION_LENGTH))
  .test("storable", "Remove the null character", (text) => !text?.includes("\0"))
  .test(
    "no-evidence",
    "Remove the picture, since the library holds no evidence",
    (text) => !new RegExp(`${EVIDENCE_SCHEME}[\\da-f]{8}-`).test(text ?? ""),
  );

const requiredSection = section.matches(/\S/, REQUIRED);

const vector = textField()
  .trim()
  .default("")
  .test("vector", (text, { createError }) => {
    const problem = text && vectorProblem(text);
    return problem ? createError({ message: () => problem }) : true;
  });

export const templateInput = object({
  title: lineField(),
  finding_type: testTypeField(),
  severity: choiceField(SEVERITIES),
  vectors: array(vector)
    .default([])
    .test("versions", "Give at most one CVSS 3 score and one CVSS 4 score", (vectors) => {
      const given = vectors.filter(Boolean);
      return vectorsOf(given, 3).length <= 1 && vectorsOf(given, 4).length <= 1;
    }),
  executive_description: section,
  background: section,
  description: requiredSection,
  impact: section,
  indication: section,
  recommendation: requiredSection,
  references: section,
});

export const editTemplateInput = templateInput.shape({
  templateId: uuidField(),
  version: number().integer().required(REQUIRED),
});

export const retireTemplateInput = object({
  templateId: uuidField(),
  isRetired: boolean().required(REQUIRED),
});

const UNCHECKED = "Confirm that the text says nothing about this client";

export const checkedTemplateInput = templateInput.shape({
  isChecked: boolean().required(UNCHECKED).isTrue(UNCHECKED),
});

export const saveDraftInput = checkedTemplateInput.shape({
  projectId: projectIdField(),
  findingId: uuidField(),
});

export const startDraftsInput = object({
  projectId: projectIdField(),
  templateIds: chosenIdsField("entry"),
  cvssVersion: choiceField(CVSS_CHOICES),
});
