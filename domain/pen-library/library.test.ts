import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mergeEdits } from "#domain/common";
import { clientDetails, clientDetailsIn, withoutClientDetails } from "./client-details.ts";
import { templateInput } from "./inputs.ts";
import { type TemplateContent, ratingOf } from "./template.ts";

const THREE = "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H";
const PICTURE = "![The \\[admin\\] page](evidence:0b0e8a3c-6f0a-4c52-9d55-3f6b1a2c4d5e)";

const ENTRY: TemplateContent = {
  title: "Open redirect",
  finding_type: "api",
  severity: "low",
  vectors: [],
  executive_description: "",
  background: "",
  description: "It redirects anywhere.",
  impact: "",
  indication: "",
  recommendation: "List the destinations.",
  references: "",
};

describe("a client's details", () => {
  const targets = [
    "https://www.acme.test/shop/index.php",
    "10.0.0.1",
    "ACME Guest (2.4)x",
    "Staff+",
  ];
  const details = clientDetails({
    organisationName: "Café Holdings Ltd",
    scope: {
      prerequisites: [],
      tests: [{ testType: "api", targets, exclusions: [], answers: [] }],
    },
    affectedEntities: "db.internal.test:5432\n\n[[host]]\nPC",
  });

  test.each([
    ["CAFÉ HOLDINGS LTD and Café\nHoldings' staff", "[[client]] and [[client]]' staff"],
    ["https://api.eu.acme.test/v1 and www.acme.test.", "https://[[host]]/v1 and [[host]]."],
    ["jo@acme.test", "jo@[[host]]"],
    ["10.0.0.1:443, but not 10.0.0.15", "[[host]]:443, but not 10.0.0.15"],
    ["db.internal.test and Staff+", "[[host]] and [[host]]"],
    ["A PC opens index.php", "A PC opens index.php"],
    [`See ${PICTURE}.`, "See ."],
  ])("%j becomes %j", (text, expected) => {
    expect(withoutClientDetails(text, details)).toBe(expected);
  });

  test("what has been cleaned is never refused", () => {
    const word = fc.constantFrom(...details.map(({ text }) => text), "host", "x", "1");
    const words = fc.array(fc.tuple(word, fc.constantFrom(" ", ".", "/", "\n", "`")));
    const property = fc.property(words, (parts) => {
      const cleaned = withoutClientDetails(parts.flat().join(""), details);
      expect(clientDetailsIn(cleaned, details)).toEqual([]);
    });
    fc.assert(property, { seed: 7 });
  });
});

describe("a draft's rating", () => {
  const both = { cvss3_vector: "three", cvss3_score: 7.1, cvss4_vector: "four", cvss4_score: 6.9 };
  const none = { cvss3_vector: null, cvss3_score: null, cvss4_vector: null, cvss4_score: null };

  test.each([
    ["follows the version chosen", both, "high", "four", "medium"],
    ["keeps a severity that neither score gives", both, "low", "four", "low"],
    [
      "falls back on the only score",
      { ...none, cvss3_vector: "three", cvss3_score: 0 },
      "informational",
      "three",
      "informational",
    ],
    ["needs no score", none, "high", null, "high"],
  ] as const)("%s", (_, scores, given, cvss_vector, severity) => {
    expect(ratingOf({ ...scores, severity: given }, "4.0")).toMatchObject({
      cvss_vector,
      severity,
    });
  });
});

test.each([
  [{ vectors: [THREE, THREE] }, "at most one CVSS 3 score"],
  [{ vectors: ["CVSS:3.1/AV:N"] }, "The vector lacks AC"],
  [{ description: " \n" }, "This field is required"],
  [{ impact: PICTURE }, "the library holds no evidence"],
  [{ impact: "\0" }, "null character"],
  [{ finding_type: "physical" }, "select an option"],
])("an entry with %j is refused", async (change, message) => {
  await expect(templateInput.validate({ ...ENTRY, ...change })).rejects.toThrow(message);
});

test("combining two edits keeps each one's fields, and mine where both changed one", () => {
  const mine = { ...ENTRY, title: "Mine", impact: "My impact", vectors: ["", ""] };
  const theirs = { ...ENTRY, title: "Theirs", vectors: [THREE] };
  expect(mergeEdits(ENTRY, mine, theirs)).toEqual({ ...mine, vectors: [THREE] });
});
