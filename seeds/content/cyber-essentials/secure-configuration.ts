import type { CategoryContent } from "#domain/question-sets";
import { GUESSING_LIMITS, PASSWORD_METHODS, yesNoWithDetails } from "./answer-types.ts";

const HOSTS_SERVICES = { number: "A5.4", anyOf: ["yes"] };

export const secureConfiguration: CategoryContent = {
  slug: "secure-configuration",
  name: "Secure configuration",
  description: "How you set up devices and services so that they offer fewer ways in.",
  questions: [
    {
      number: "A5.1",
      topicKey: "unused-software-removed",
      question: "Have you removed or turned off the software and services that you do not use?",
      guidance:
        "This covers computers, servers, phones and cloud services. Look for trial software that came with the device, old remote support tools and unused features. On Windows see Settings, Apps, Installed apps; on a Mac, the Applications folder.",
      exampleAnswer:
        "Yes. New laptops are wiped and given only our standard applications. We check what is installed every quarter.",
      markingGuidance:
        "Pass when there is a method for both new and existing devices. Ask for more if a type of device is overlooked. Mark no as non-compliant.",
      answerType: yesNoWithDetails("yes", "How do you find and remove them?"),
    },
    {
      number: "A5.2",
      topicKey: "unused-accounts-removed",
      question: "Have you removed or disabled every account that is not needed?",
      guidance:
        "Check each device and cloud service for guest, test, installer and former staff accounts. On Windows see Settings, Accounts, Other users; on a Mac, System Settings, Users & Groups.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes. Ask for more if A7.3 suggests that old accounts linger. Mark no as non-compliant.",
      answerType: { type: "Yes_No" },
    },
    {
      number: "A5.3",
      topicKey: "default-passwords-changed",
      question: "Have all default or easily guessed passwords been replaced?",
      guidance:
        "Include user and administrator accounts on every device and service, and any standard password given to new starters. A new password needs 12 characters, or 8 if you also use multi-factor authentication or block common passwords.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes. Mark non-compliant on no, or if another answer reveals a standard starter password that stays in use.",
      answerType: { type: "Yes_No" },
    },
    {
      number: "A5.4",
      topicKey: "hosts-external-services",
      question: "Do you run any service through which people reach private data over the internet?",
      guidance:
        "Examples are a VPN, a mail or file server, remote desktop or a customer portal that you host. A website with only public pages does not count, and nor does a service such as Microsoft 365 that a provider runs. No is a perfectly good answer.",
      exampleAnswer: "No",
      markingGuidance:
        "Pass no, or yes with the services named. Ask for more if the answer is no but A2.4.2 mentions a VPN or A4.8 describes inbound rules.",
      answerType: yesNoWithDetails("yes", "Which services, and who uses them?"),
    },
    {
      number: "A5.5",
      topicKey: "external-service-sign-in",
      question: "How do people sign in to those services?",
      guidance:
        "Select every method in use. Each service must check who someone is before showing private data, using one of the first four options, with no maximum password length.",
      exampleAnswer: "Multi-factor authentication, and at least 8 characters",
      markingGuidance:
        "Pass when each service uses an accepted method. Ask for more if a description is unclear. Mark non-compliant if any has no sign-in, relies on 8 characters alone, or offers multi-factor authentication that is not used.",
      answerType: {
        type: "Multiple_Choice",
        input: "CHECKBOX",
        options: [...PASSWORD_METHODS, { value: "other", label: "Another method, or no sign-in" }],
        details: { label: "Describe how people sign in", when: ["passwordless", "other"] },
      },
      shownWhen: HOSTS_SERVICES,
    },
    {
      number: "A5.6",
      topicKey: "external-service-compromise",
      question: "What do you do if a password for one of those services may have been stolen?",
      guidance:
        "Say how you would find out, who resets the password and how quickly. Cover customers' accounts as well as those of your staff.",
      exampleAnswer:
        "The user or a sign-in alert tells our IT supplier, who disables the account, ends its connections and resets the password within the hour.",
      markingGuidance:
        "Pass when a named role changes it promptly on suspicion. Ask for more if there is no owner or timescale. Mark non-compliant if it waits for a routine expiry.",
      answerType: { type: "Long_Text" },
      shownWhen: HOSTS_SERVICES,
    },
    {
      number: "A5.7",
      topicKey: "external-service-guessing-limits",
      question: "What stops an attacker guessing passwords on those services?",
      guidance:
        "A service without multi-factor authentication must allow no more than 10 guesses in 5 minutes, or lock the account after at most 10 failures. Look for lockout or rate limit settings. Select all that apply.",
      exampleAnswer: "The account locks after 10 failed attempts or fewer",
      markingGuidance:
        "Pass when every service has a second factor or one of the limits. Accept the vendor's default where it cannot be changed. Mark non-compliant if a limit can be set and is absent or above 10.",
      answerType: {
        type: "Multiple_Choice",
        input: "CHECKBOX",
        options: [
          { value: "mfa", label: "Multi-factor authentication" },
          ...GUESSING_LIMITS,
          { value: "other", label: "A service has none of these" },
        ],
        details: { label: "Which service, and what does it allow?", when: ["other"] },
      },
      shownWhen: HOSTS_SERVICES,
    },
    {
      number: "A5.8",
      topicKey: "auto-run-disabled",
      question:
        "Are your devices set so that downloads and USB drives cannot run anything by themselves?",
      guidance:
        "A file must not run until the user chooses to open it. On Windows, turn off AutoPlay under Settings, Bluetooth & devices. In Safari, turn off the option to open safe files after downloading. A prompt that asks the user first is acceptable.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes. Mark non-compliant if any in-scope device runs files without the user's say.",
      answerType: { type: "Yes_No" },
    },
  ],
};
