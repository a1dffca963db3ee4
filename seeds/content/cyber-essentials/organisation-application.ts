import type { QuestionContent } from "#domain/question-sets";

export const applicationQuestions: QuestionContent[] = [
  {
    number: "A1.9",
    topicKey: "first-time-or-renewal",
    question: "Has your organisation held Cyber Essentials before?",
    guidance:
      "Choose renewal even if the last certificate has run out or came from another certification body. The questions change each April, so check any answer that you reuse. A new certificate runs for 12 months from its issue, not from the end of the old one.",
    exampleAnswer: "Yes, this is a renewal",
    markingGuidance:
      "Pass either answer. On a renewal, watch for software versions copied from last year, and ask for more where they look stale.",
    answerType: {
      type: "Multiple_Choice",
      input: "RADIO",
      options: [
        { value: "first-time", label: "No, this is our first time" },
        { value: "renewal", label: "Yes, this is a renewal" },
      ],
    },
  },
  {
    number: "A1.10",
    topicKey: "reasons-for-applying",
    question: "Why do you want the certificate?",
    guidance:
      "Select all that apply. If someone has asked you to get it, check whether they need it to cover your whole organisation, and whether they also need Cyber Essentials Plus.",
    exampleAnswer: "A business customer asks for it",
    markingGuidance: "Pass any answer. The reason has no bearing on the result.",
    answerType: {
      type: "Multiple_Choice",
      input: "CHECKBOX",
      options: [
        { value: "customer", label: "A business customer asks for it" },
        { value: "government", label: "A government contract needs it" },
        { value: "grant", label: "A grant depends on it" },
        { value: "regulator", label: "A regulator expects it" },
        { value: "other", label: "Another reason, such as improving our security" },
      ],
    },
  },
  {
    number: "A1.10.1",
    topicKey: "reason-customer",
    question: "Which customer is asking for it?",
    guidance:
      "Give the name of the business. If your contract keeps that confidential, say what kind of business it is.",
    exampleAnswer: "Westmoor Housing Group",
    markingGuidance: "Pass a name or a description. Do not press for a name that is confidential.",
    answerType: { type: "Free_Text", maxLength: 300 },
    shownWhen: { number: "A1.10", anyOf: ["customer"] },
  },
  {
    number: "A1.10.2",
    topicKey: "reason-government",
    question: "Which public body is the contract with?",
    guidance:
      "Name the department, council or other body, and add the tender reference if you have one. Do not enter anything classified.",
    exampleAnswer: "Westmoor District Council, tender WDC-2026-114",
    markingGuidance:
      "Pass when a body is named, or the applicant says that it may not be. A reference is not required.",
    answerType: { type: "Free_Text", maxLength: 300 },
    shownWhen: { number: "A1.10", anyOf: ["government"] },
  },
  {
    number: "A1.10.3",
    topicKey: "reason-grant",
    question: "Who is giving the grant?",
    guidance:
      "Name the funder and the programme, as they appear on the offer letter or application form.",
    exampleAnswer: "Westmoor Growth Fund, digital adoption programme",
    markingGuidance:
      "Pass when a funder is named. Ask for more only if the answer cannot be understood.",
    answerType: { type: "Free_Text", maxLength: 300 },
    shownWhen: { number: "A1.10", anyOf: ["grant"] },
  },
  {
    number: "A1.10.4",
    topicKey: "reason-regulator",
    question: "Which regulator expects it?",
    guidance: "Give the full name of the regulator or professional body, not just its initials.",
    exampleAnswer: "Solicitors Regulation Authority",
    markingGuidance: "Pass when a body is named. You need not check what that body requires.",
    answerType: { type: "Free_Text", maxLength: 300 },
    shownWhen: { number: "A1.10", anyOf: ["regulator"] },
  },
  {
    number: "A1.10.5",
    topicKey: "reason-other",
    question: "What is your other reason?",
    guidance:
      "One sentence is enough, such as reassuring clients or meeting a condition of your insurance.",
    exampleAnswer: "Our directors want an outside check of our basic security.",
    markingGuidance:
      "Pass any reason. If it mentions a recent breach, read A4.4 and A7.13 with that in mind.",
    answerType: { type: "Free_Text", maxLength: 300 },
    shownWhen: { number: "A1.10", anyOf: ["other"] },
  },
  {
    number: "A1.11",
    topicKey: "requirements-read",
    question: "Have you read version 3.3 of the scheme's requirements?",
    guidance:
      "Your answers are marked against 'Cyber Essentials: Requirements for IT Infrastructure', which is free on the website of the National Cyber Security Centre (NCSC). Share it with whoever looks after your IT.",
    exampleAnswer: "Yes",
    markingGuidance:
      "Pass yes. On no, ask the applicant to read it and check their answers against it, as the declaration depends on understanding it.",
    answerType: { type: "Yes_No" },
  },
  {
    number: "A1.12",
    topicKey: "cyber-advisor",
    question: "Did a Cyber Advisor help you prepare?",
    guidance:
      "A Cyber Advisor is a consultant assured by the NCSC to help small organisations with these controls. Your usual IT supplier counts only if they hold that status. You do not have to use one.",
    exampleAnswer: "No",
    markingGuidance:
      "Pass either answer. If you gave the advice yourself, follow your certification body's rules on impartiality before marking.",
    answerType: { type: "Yes_No", details: { label: "Which firm helped you?", when: ["yes"] } },
  },
  {
    number: "A1.13",
    topicKey: "contact-after-breach",
    question: "If you suffer a breach, may the scheme get in touch to learn from it?",
    guidance:
      "The people who run the scheme use real incidents to check that the controls work. Your choice does not affect your result.",
    exampleAnswer: "Yes",
    markingGuidance: "Pass any answer, or none. Treat a blank as no consent.",
    answerType: { type: "Yes_No" },
    optional: true,
  },
  {
    number: "A1.14",
    topicKey: "how-heard",
    question: "How did you first hear about Cyber Essentials?",
    guidance:
      "Choose the closest match. It helps show which ways of publicising the scheme work, and does not affect your result.",
    exampleAnswer: "From our IT supplier",
    markingGuidance: "Pass any answer, or none.",
    answerType: {
      type: "Multiple_Choice",
      input: "DROPDOWN",
      options: [
        { value: "customer", label: "From a customer or a tender" },
        { value: "it-supplier", label: "From our IT supplier" },
        { value: "government", label: "From the NCSC, government or police" },
        { value: "adviser", label: "From an insurer, bank or trade body" },
        { value: "online", label: "From a web search or social media" },
        { value: "event", label: "At an event" },
        { value: "other", label: "Somewhere else" },
      ],
    },
    optional: true,
  },
  {
    number: "A1.15",
    topicKey: "contact-for-research",
    question: "Are you willing to be contacted for research about the scheme?",
    guidance:
      "You might be invited to a survey or interview, and can still decline at the time. Your choice does not affect your result.",
    exampleAnswer: "No",
    markingGuidance: "Pass any answer, or none. Treat a blank as no consent.",
    answerType: { type: "Yes_No" },
    optional: true,
  },
  {
    number: "A1.16",
    topicKey: "early-warning",
    question: "Do you use the NCSC's Early Warning service?",
    guidance:
      "Early Warning is a free service that tells UK organisations about signs of attack involving their domain names and IP addresses. It is not required for certification.",
    exampleAnswer: "No",
    markingGuidance: "Pass any answer, or none. You may suggest the service in a note.",
    answerType: { type: "Yes_No" },
    optional: true,
  },
];
