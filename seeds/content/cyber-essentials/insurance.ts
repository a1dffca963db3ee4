import type { CategoryContent } from "#domain/question-sets";

export const insurance: CategoryContent = {
  slug: "insurance",
  name: "Insurance",
  description: "The cyber liability cover that can come with a whole-organisation certificate.",
  questions: [
    {
      number: "A3.1",
      topicKey: "insurance-eligibility",
      question:
        "Are you based in the UK or a Crown Dependency, with a yearly turnover below £20 million?",
      guidance:
        "Both must be true for you to get the £25,000 of cyber liability insurance that comes with the certificate. The Crown Dependencies are Jersey, Guernsey and the Isle of Man. Use the turnover in your latest accounts; exactly £20 million is too much.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass either answer, as it does not affect the result. Ask for more if yes conflicts with the address in A1.5 or with published accounts.",
      answerType: { type: "Yes_No" },
      shownWhen: { number: "A2.1", anyOf: ["whole"] },
    },
    {
      number: "A3.2",
      topicKey: "insurance-opt-in",
      question: "Would you like the insurance?",
      guidance:
        "It costs nothing extra and is arranged through IASME, which runs the scheme, when your official certificate is issued. If you already have cyber insurance, ask your broker how two policies would work together.",
      exampleAnswer: "Yes",
      markingGuidance: "Pass either answer. Do not advise on whether the cover is suitable.",
      answerType: { type: "Yes_No" },
      shownWhen: { number: "A3.1", anyOf: ["yes"] },
    },
    {
      number: "A3.3",
      topicKey: "insurance-contact",
      question: "Which email address should the policy documents go to?",
      guidance:
        "It will be passed to the insurer. Choose a mailbox that someone will read all year, and keep a copy of the claims phone number somewhere other than your email.",
      exampleAnswer: "finance@harbourlane.example",
      markingGuidance:
        "Pass an address that belongs to the applicant. Ask for more if it looks mistyped or belongs to a supplier.",
      answerType: { type: "Free_Text", format: "email" },
      shownWhen: { number: "A3.2", anyOf: ["yes"] },
    },
  ],
};
