import type { CategoryContent } from "#domain/question-sets";
import { yesNoWithDetails } from "./answer-types.ts";

export const userAccess: CategoryContent = {
  slug: "user-access",
  name: "User access",
  description: "How people get accounts, what those can reach and when they are closed.",
  questions: [
    {
      number: "A7.1",
      topicKey: "account-approval",
      question: "What has to happen before someone is given an account?",
      guidance:
        "Say who asks for it, who approves it and who creates it. Approval must come first. Include accounts in cloud services and those that you give to suppliers. If you work alone, say who would approve an account for anyone else.",
      exampleAnswer:
        "The line manager fills in our new starter form. The Operations Director approves it, and only then does our IT supplier create the accounts. We keep the form on the ticket.",
      markingGuidance:
        "Pass when someone with authority approves each account before it exists; a simple process suits a small firm. Ask for more if no approver is named. Mark non-compliant if accounts are created without approval.",
      answerType: { type: "Long_Text" },
      evidence: "Optional",
    },
    {
      number: "A7.2",
      topicKey: "unique-credentials",
      question: "Does everyone sign in with an account that is theirs alone?",
      guidance:
        "Nobody may share a username and password, even for a reception computer or a social media page. A shared mailbox is fine if each person opens it from their own account.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes. Ask for more if another answer hints at a shared login, including one used by a supplier's engineers. Mark shared accounts as non-compliant.",
      answerType: yesNoWithDetails("no", "Which accounts are shared, and by whom?"),
    },
    {
      number: "A7.3",
      topicKey: "leavers",
      question: "How do you close the accounts of people who leave?",
      guidance:
        "Say who reports the departure, who disables the accounts and how soon. Cover every cloud service as well as devices, and temporary staff and suppliers as well as employees.",
      exampleAnswer:
        "HR raises a ticket when notice is given. Our IT supplier disables every account on the leaver checklist on the last working day. Each quarter we compare accounts with the staff list.",
      markingGuidance:
        "Pass when a departure prompts accounts to be disabled or deleted without delay. Ask for more if cloud services or timing are not covered. Mark non-compliant if accounts stay usable or are handed on to someone else.",
      answerType: { type: "Long_Text" },
    },
    {
      number: "A7.4",
      topicKey: "least-privilege",
      question: "Can people reach only what they need for their current job?",
      guidance:
        "For example, only the finance team should be able to open payroll. When someone changes job, take away the old access as well as adding the new.",
      exampleAnswer:
        "Yes. Access comes from a group for each team. When someone moves, their manager asks for the old group to be removed as the new one is added.",
      markingGuidance:
        "Pass when access follows the role and is withdrawn on a move. Ask for more if changes of role are not covered. Mark no as non-compliant.",
      answerType: yesNoWithDetails("yes", "How do you decide access and keep it up to date?"),
    },
  ],
};
