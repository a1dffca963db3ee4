import { FINDING_SECTIONS } from "#domain/pen-test";
import type { TemplateContent } from "./template.ts";

export const FIELD_LABELS: Record<keyof TemplateContent, string> = {
  title: "Title",
  finding_type: "Test type",
  severity: "Severity",
  vectors: "CVSS score",
  ...FINDING_SECTIONS,
};

type Field = keyof TemplateContent;

export function fieldText(content: TemplateContent, field: Field): string {
  return [content[field]].flat().filter(Boolean).join("\n");
}

export function changedFields(before: TemplateContent, after: TemplateContent): Field[] {
  const fields = Object.keys(FIELD_LABELS) as Field[];
  return fields.filter((field) => fieldText(before, field) !== fieldText(after, field));
}
