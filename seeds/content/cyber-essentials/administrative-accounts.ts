import type { CategoryContent } from "#domain/question-sets";
import { yesNoWithDetails } from "./answer-types.ts";

export const administrativeAccounts: CategoryContent = {
  slug: "administrative-accounts",
  name: "Administrator accounts",
  description: "How you control the accounts that can install software and change settings.",
  questions: [
    {
      number: "A7.5",
      topicKey: "granting-administrator-rights",
      question: "How does someone come to be given administrator rights?",
      guidance:
        "An administrator can install software, change security settings or manage other accounts. Say who approves this, on what grounds and where it is recorded. Include your IT supplier's staff and the administrators of cloud services.",
      exampleAnswer:
        "The person's manager explains the need on a ticket. If a director approves, our IT supplier creates a separate administrator account and adds it to our register.",
      markingGuidance:
        "Pass a set process with a suitable approver. Ask for more if suppliers or cloud services are left out. Mark non-compliant if people get the rights by default or can grant them to themselves unchecked.",
      answerType: { type: "Long_Text" },
    },
    {
      number: "A7.6",
      topicKey: "separate-administrator-accounts",
      question: "Is administration always done from a separate account?",
      guidance:
        "Anyone who does it needs two accounts: a standard one for daily work and another just for administration. This applies to cloud services and to sole traders too. The first account on a new PC or Mac is an administrator, so check that nobody is working in it.",
      exampleAnswer:
        "Yes. Everyday accounts are standard users. Installing software asks for a different username and password, and Microsoft 365 has its own administrator accounts.",
      markingGuidance:
        "Pass when administration needs a separate login on both devices and cloud services. Ask for more if either is not covered. Mark non-compliant if an everyday account holds the rights, or can take them with its own password.",
      answerType: yesNoWithDetails("yes", "How are the accounts kept separate?"),
    },
    {
      number: "A7.7",
      topicKey: "administrator-account-use",
      question: "What keeps administrator accounts from being used for email and browsing?",
      guidance:
        "A bad link opened by an administrator can take over the whole device. You can prevent this with settings, such as giving those accounts no mailbox, or with a rule that administrators are taught and follow.",
      exampleAnswer:
        "Administrator accounts have no mailbox or Office licence. Our IT policy, which administrators sign, says to download software as a standard user and use the other account only to install it.",
      markingGuidance:
        "Pass a technical control, or a policy backed by training. Ask for more if it relies on trust alone. Mark non-compliant if the accounts are used for daily work.",
      answerType: { type: "Long_Text" },
    },
    {
      number: "A7.8",
      topicKey: "administrator-record",
      question: "Do you keep a list of who has an administrator account?",
      guidance:
        "A spreadsheet is enough. It should show the person, the device or service, and when the access was approved, including for suppliers. It must not hold passwords.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes. Ask for more if an attached list leaves out cloud services or suppliers. Mark no as non-compliant.",
      answerType: { type: "Yes_No" },
      evidence: "Optional",
    },
    {
      number: "A7.9",
      topicKey: "administrator-review",
      question: "Do you regularly check that each administrator still needs that access?",
      guidance:
        "Compare your list with what each system shows, and remove rights that are no longer needed. The scheme sets no interval; many small firms check every quarter and whenever someone changes job.",
      exampleAnswer:
        "Yes. The Operations Director checks the list against each system every quarter.",
      markingGuidance:
        "Pass a recurring check with an owner. Ask for more if no interval is given. Mark no as non-compliant.",
      answerType: yesNoWithDetails("yes", "Who checks, and how often?"),
    },
  ],
};
