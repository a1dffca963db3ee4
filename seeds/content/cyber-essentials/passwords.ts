import type { CategoryContent } from "#domain/question-sets";
import { GUESSING_LIMITS, PASSWORD_METHODS, yesNoWithDetails } from "./answer-types.ts";

export const passwords: CategoryContent = {
  slug: "passwords",
  name: "Passwords and sign-in",
  description: "How you protect accounts with good passwords and multi-factor authentication.",
  questions: [
    {
      number: "A7.10",
      topicKey: "password-guessing-limits",
      question: "What stops an attacker guessing the passwords of your staff?",
      guidance:
        "Every account with a password needs at least one of the first three options. Multi-factor authentication (MFA) means a second check, such as a prompt in an app. Look under sign-in or lockout settings in each system, and select all that you use.",
      exampleAnswer:
        "Multi-factor authentication\nThe account locks after 10 failed attempts or fewer",
      markingGuidance:
        "Pass when every system has at least one protection. Ask for more if only MFA is chosen but some accounts cannot use it. Mark non-compliant if a system has none, or a limit is set above 10.",
      answerType: {
        type: "Multiple_Choice",
        input: "CHECKBOX",
        options: [
          { value: "mfa", label: "Multi-factor authentication" },
          ...GUESSING_LIMITS,
          { value: "other", label: "Some accounts have none of these" },
        ],
        details: { label: "Which accounts, and what protects them?", when: ["other"] },
      },
    },
    {
      number: "A7.11",
      topicKey: "password-quality",
      question: "Which settings make sure that passwords are strong enough?",
      guidance:
        "Each system must enforce one of the first four options, with no maximum length. Asking staff to comply is not enough here. Rules about capitals and symbols do not count, and nor does regular expiry. Select all that you use.",
      exampleAnswer:
        "Multi-factor authentication, and at least 8 characters\nAt least 12 characters",
      markingGuidance:
        "Pass when every system enforces an accepted option. Ask for more if a description is unclear or a service in A7.15 is not covered. Mark non-compliant for 8 characters alone, or fewer than 8 even with MFA.",
      answerType: {
        type: "Multiple_Choice",
        input: "CHECKBOX",
        options: [
          ...PASSWORD_METHODS,
          { value: "other", label: "Some accounts have none of these" },
        ],
        details: {
          label: "Which accounts, and how do people sign in to them?",
          when: ["passwordless", "other"],
        },
      },
    },
    {
      number: "A7.12",
      topicKey: "password-guidance",
      question: "How do you help people choose good passwords and keep them safe?",
      guidance:
        "Tell staff to use a different password for each account, made of three or more random words, and to avoid names and dates. Give them somewhere safe to keep them, such as a password manager. Do not force regular changes or mixtures of symbols.",
      exampleAnswer:
        "At induction and in a yearly refresher we teach three random words and no reuse. Everyone has a company password manager. Passwords do not expire and we have no complexity rules.",
      markingGuidance:
        "Pass when staff get both advice and safe storage. Ask for more if one is missing, or if forced expiry or complexity rules are described. Mark non-compliant if staff get no help.",
      answerType: { type: "Long_Text" },
      evidence: "Optional",
    },
    {
      number: "A7.13",
      topicKey: "account-compromise",
      question: "Do you have a set way to act when a password or account may have been stolen?",
      guidance:
        "Staff should know whom to tell if they type a password into a fake page or get a sign-in prompt that they did not expect. The password must then be changed promptly, without waiting for proof.",
      exampleAnswer:
        "Yes. Staff phone our IT supplier, who resets the password at once, signs the account out everywhere and checks its recent sign-ins and mail forwarding.",
      markingGuidance:
        "Pass when suspicion leads to a prompt change and someone owns the task. Ask for more if it is unclear how staff report it. Mark no as non-compliant.",
      answerType: yesNoWithDetails("yes", "What happens, and who does it?"),
    },
    {
      number: "A7.14",
      topicKey: "cloud-mfa-available",
      question: "Does every cloud service that you use offer multi-factor authentication?",
      guidance:
        "Go through your list in A2.9. A service offers it even if it costs extra, or comes only by signing in through another account such as Microsoft or Google. Answering no does not count against you. If you use no cloud services, answer yes.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass either answer; no is allowed when A7.15 lists the services. Ask for more if yes is claimed for a service that is known to lack it.",
      answerType: { type: "Yes_No" },
    },
    {
      number: "A7.15",
      topicKey: "cloud-services-without-mfa",
      question: "Which cloud services do not offer it?",
      guidance:
        "List only those with no multi-factor authentication on any plan, and say how you checked. Their passwords need 12 characters, or 8 with common passwords blocked.",
      exampleAnswer:
        "Westmoor Trade Supplies portal; their support desk confirmed it by email in November",
      markingGuidance:
        "Check each provider's documentation, and pass if it truly offers none: such a service does not count against A7.16 or A7.17. Ask for more if in doubt. If it is offered, even at a price, and is not on, fail those questions.",
      answerType: {
        type: "Table",
        rowName: "cloud service",
        columns: [
          { key: "name", label: "Service", kind: "text" },
          { key: "checked", label: "How you checked", kind: "text", example: "Asked the provider" },
        ],
      },
      shownWhen: { number: "A7.14", anyOf: ["no"] },
    },
    {
      number: "A7.16",
      topicKey: "cloud-administrator-mfa",
      question:
        "Must every administrator use multi-factor authentication on each cloud service that offers it?",
      guidance:
        "It has to be switched on for every administrator account, including those of your IT supplier, even where it costs extra. Passkeys and security keys count. Leave aside services that offer none, and answer yes if that leaves nothing. Answering no fails the assessment.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes when it holds for everything in A2.9 that is not in A7.15. Ask for more if evidence shows exemptions or unenrolled accounts. Fail on no, or if any administrator lacks it where it is offered. A planned roll-out is not enough.",
      answerType: { type: "Yes_No" },
      evidence: "Optional",
      automaticFailOn: ["no"],
    },
    {
      number: "A7.17",
      topicKey: "cloud-user-mfa",
      question:
        "Must every other user also use multi-factor authentication on each cloud service that offers it?",
      guidance:
        "This means everyone, including directors, part-time staff and whoever runs your social media. Most services have a report that shows who has not set it up. Leave aside services that offer none, and answer yes if that leaves nothing. Answering no fails the assessment.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes when it holds for everything in A2.9 that is not in A7.15. Ask for more if it seems to be optional for users. Fail on no, or if any user lacks it where it is offered, whatever the cost.",
      answerType: { type: "Yes_No" },
      evidence: "Optional",
      automaticFailOn: ["no"],
    },
  ],
};
