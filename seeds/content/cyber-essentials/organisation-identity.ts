import type { QuestionContent } from "#domain/question-sets";

export const identityQuestions: QuestionContent[] = [
  {
    number: "A1.1",
    topicKey: "legal-name",
    question: "What legal name should go on the certificate?",
    guidance:
      "Copy it exactly from Companies House or your charity register, including any Ltd or LLP. A sole trader gives their own name. You can add a trading name after it, up to 150 characters in all.",
    exampleAnswer: "Harbour Lane Surveyors Ltd",
    markingGuidance:
      "Pass when the name matches the public register for the number in A1.4. Ask for more if it is only a brand, is misspelt or joins several entities together: it is printed as typed.",
    answerType: { type: "Free_Text", maxLength: 150 },
  },
  {
    number: "A1.2",
    topicKey: "legal-form",
    question: "How is your organisation legally set up?",
    guidance:
      "For a company, look under 'Company type' on your Companies House page. If you are both a company and a registered charity, choose the one whose number you will give in A1.4.",
    exampleAnswer: "Private limited company",
    markingGuidance:
      "Pass when it agrees with the name and registration number. Ask for more if they conflict, such as a sole trader whose name ends in Ltd.",
    answerType: {
      type: "Multiple_Choice",
      input: "DROPDOWN",
      options: [
        { value: "private-limited", label: "Private limited company" },
        { value: "public-limited", label: "Public limited company" },
        { value: "limited-by-guarantee", label: "Company limited by guarantee" },
        { value: "llp", label: "Limited liability partnership" },
        { value: "partnership", label: "Other partnership" },
        { value: "sole-trader", label: "Sole trader" },
        { value: "charity", label: "Registered charity" },
        { value: "community-interest", label: "Community interest company" },
        { value: "co-operative", label: "Co-operative or mutual" },
        { value: "public-body", label: "Public body" },
        { value: "other", label: "Something else" },
      ],
      details: { label: "Describe how it is set up", when: ["other"] },
    },
  },
  {
    number: "A1.3",
    topicKey: "headcount",
    question: "How many people work for your organisation?",
    guidance:
      "Count people, whether full time or part time, across every legal entity on the certificate. The figure sets your size band: micro is up to 9, small 10 to 49, medium 50 to 249 and large 250 or more.",
    exampleAnswer: "24",
    markingGuidance:
      "Pass when it is plausible beside the device counts in A2.6 and A2.8. Ask for more if there are far more people than devices, or the figure is outside the size band that was bought.",
    answerType: { type: "Free_Text", format: "number" },
  },
  {
    number: "A1.4",
    topicKey: "registration-number",
    question: "What is your company or charity number?",
    guidance:
      "A Companies House number has 8 characters: keep any leading zero or prefix such as SC. If you are registered abroad, add the country. If you have no number, as with most sole traders, write 'None'.",
    exampleAnswer: "01234567",
    markingGuidance:
      "Pass when the register shows an active entity with the name in A1.1, or the legal form has no number. Ask for more if the entity is dissolved or has a different name.",
    answerType: { type: "Free_Text", maxLength: 60 },
  },
  {
    number: "A1.5",
    topicKey: "registered-address",
    question: "What is your registered address?",
    guidance:
      "Give the address on the public register, with its postcode and country, even if it is your accountant's office. If you are not registered, give your main place of business.",
    exampleAnswer: "4 Harbour Lane, Bristol, BS1 4ZZ, United Kingdom",
    markingGuidance:
      "Pass when it is complete and matches the register. Ask for more if it differs. Note the country, which bears on the insurance in A3.1.",
    answerType: { type: "Long_Text" },
  },
  {
    number: "A1.5.1",
    topicKey: "working-addresses",
    question: "Which other addresses do you work from?",
    guidance:
      "List each office, shop, workshop or warehouse that is not your registered address. Leave out the homes of your staff: home working comes up in A2.4.1.",
    exampleAnswer: "Cardiff office: Unit 2, Dock Court, Cardiff, CF10 4ZZ",
    markingGuidance:
      "Pass when every site that appears in the scope answers is here or in A1.5. Ask for more if A2.4 or the applicant's website shows a site that is missing.",
    answerType: {
      type: "Table",
      rowName: "site",
      noneLabel: "We have no other sites",
      columns: [
        { key: "name", label: "Site", kind: "text", example: "Cardiff office" },
        { key: "address", label: "Address", kind: "text" },
      ],
    },
  },
  {
    number: "A1.6",
    topicKey: "several-entities",
    question: "Should the certificate cover any other legal entities?",
    guidance:
      "Answer yes if a subsidiary or sister company shares your IT and should be named too. Your answers must then be true for all of them. An entity cannot be added once the certificate is issued.",
    exampleAnswer: "No",
    markingGuidance:
      "Pass either answer. Ask for more if the answer is no but the name or scope refers to a group, since entities cannot be added later.",
    answerType: { type: "Yes_No" },
  },
  {
    number: "A1.6.1",
    topicKey: "legal-entities",
    question: "Which other legal entities should it cover?",
    guidance:
      "Add a row for each, with the name, address and number on the public register. The names are printed on the certificate. Do not repeat the organisation in A1.1.",
    exampleAnswer: "Harbour Lane Lettings Ltd; 4 Harbour Lane, Bristol, BS1 4ZZ; 07654321",
    markingGuidance:
      "Pass when each row matches the register and the signatory can speak for it. Ask for more if an entity seems to run its own IT, or its people and devices are missing from the other answers.",
    answerType: {
      type: "Table",
      rowName: "legal entity",
      columns: [
        { key: "name", label: "Legal name", kind: "text" },
        { key: "address", label: "Registered address", kind: "text" },
        { key: "number", label: "Registration number", kind: "text", example: "07654321" },
      ],
    },
    shownWhen: { number: "A1.6", anyOf: ["yes"] },
  },
  {
    number: "A1.7",
    topicKey: "sector",
    question: "Which sector do you mainly work in?",
    guidance:
      "Choose the closest match to the work that brings in most of your income. The requirements are the same in every sector.",
    exampleAnswer: "Professional services",
    markingGuidance:
      "Pass any answer. Use it to judge what the scope should hold, such as tills in a shop or staff laptops in a school.",
    answerType: {
      type: "Multiple_Choice",
      input: "DROPDOWN",
      options: [
        { value: "agriculture", label: "Agriculture and food" },
        { value: "arts", label: "Arts, media and sport" },
        { value: "charity", label: "Charity and community" },
        { value: "construction", label: "Construction and property" },
        { value: "defence", label: "Defence and aerospace" },
        { value: "education", label: "Education and research" },
        { value: "energy", label: "Energy and utilities" },
        { value: "finance", label: "Finance and insurance" },
        { value: "government", label: "Government" },
        { value: "health", label: "Health and social care" },
        { value: "technology", label: "IT and telecoms" },
        { value: "legal", label: "Legal services" },
        { value: "manufacturing", label: "Manufacturing and engineering" },
        { value: "professional-services", label: "Professional services" },
        { value: "retail", label: "Retail and hospitality" },
        { value: "transport", label: "Transport and logistics" },
        { value: "other", label: "Something else" },
      ],
      details: { label: "Describe what you do", when: ["other"] },
    },
  },
  {
    number: "A1.8",
    topicKey: "website",
    question: "Where can we find your organisation online?",
    guidance:
      "Give the full address of your website, starting with https://. A business social media page will do if you have no website. Leave this blank if you have neither.",
    exampleAnswer: "https://www.harbourlane.example",
    markingGuidance:
      "Pass when it belongs to the applicant, or is blank. Ask for more if it shows offices, customer logins or social media accounts that the scope answers leave out.",
    answerType: { type: "Free_Text", format: "url" },
    optional: true,
  },
];
