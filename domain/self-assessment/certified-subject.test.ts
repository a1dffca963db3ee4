import { expect, test } from "vitest";
import { certifiedSubject } from "./certified-subject.ts";

test("a certificate names what the answers name", () => {
  const answers = [
    { question: { topic_key: "legal-name" }, answer: { text: " Smith & Co. Ltd " } },
    {
      question: { topic_key: "legal-entities" },
      answer: { rows: [{ name: "Sub Ltd" }, { name: " " }] },
    },
    { question: { topic_key: "scope-description" }, answer: { text: "All but the lab" } },
  ];
  expect(certifiedSubject(answers, "Smith")).toEqual({
    legal_name: "Smith & Co. Ltd",
    other_entities: ["Sub Ltd"],
    scope: "All but the lab",
  });
});

test("with no scope described, it covers the whole organisation", () => {
  expect(certifiedSubject([], "Smith").scope).toBe("Whole organisation");
});
