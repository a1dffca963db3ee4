import type { CategoryContent } from "#domain/question-sets";
import { PASSWORD_METHODS, yesNoWithDetails } from "./answer-types.ts";

const REMOTE_ADMINISTRATION = { number: "A4.9", anyOf: ["yes"] };

export const firewalls: CategoryContent = {
  slug: "firewalls",
  name: "Firewalls",
  description: "How you keep unwanted internet traffic away from your devices.",
  questions: [
    {
      number: "A4.1",
      topicKey: "boundary-firewalls",
      question: "Does a firewall stand between the internet and every device in scope?",
      guidance:
        "In a small office it is usually built into the broadband router. For home workers and people in shared offices, the firewall on the device itself counts. Cloud servers need the provider's firewall or security groups.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes when A2.5 or A4.1.1 supports it. Ask for more if a site or cloud server has no evident firewall. Mark non-compliant if any device has none.",
      answerType: yesNoWithDetails("no", "Which devices have no firewall in front of them?"),
    },
    {
      number: "A4.1.1",
      topicKey: "software-firewalls",
      question: "Is the built-in firewall switched on in every computer and server?",
      guidance:
        "On Windows, look in Windows Security under 'Firewall & network protection'. On a Mac, look in System Settings, Network, Firewall: it may be off until you turn it on. It is essential on any network that you do not control, such as home or hotel Wi-Fi.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes. On no, decide from A4.1.2. Mark non-compliant if a device is used on an untrusted network with its firewall off.",
      answerType: { type: "Yes_No" },
      evidence: "Optional",
    },
    {
      number: "A4.1.2",
      topicKey: "systems-without-software-firewall",
      question: "Which systems have no firewall of their own running, and why?",
      guidance:
        "Name each operating system, say whether it lacks a firewall or has it turned off, and say what protects it instead. Tell us if the device ever leaves your own network.",
      exampleAnswer:
        "Our file storage unit's operating system has no firewall. It never leaves the office and sits behind the office firewall.",
      markingGuidance:
        "Pass where the system offers no firewall and stays behind a boundary firewall. Ask for more if one is available but off. Mark non-compliant if the device is used on untrusted networks.",
      answerType: { type: "Long_Text" },
      shownWhen: { number: "A4.1.1", anyOf: ["no"] },
    },
    {
      number: "A4.2",
      topicKey: "firewall-default-passwords",
      question:
        "Have you replaced the factory administrator password on every firewall and router?",
      guidance:
        "This is the password for the settings page, not the Wi-Fi key. Replace it even if it is unique and printed on a label. If you rely on the firewalls in your computers, it is each computer's administrator password.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes, or no where remote administration is switched off altogether. Ask for more if a supplier manages the device and has not confirmed. Otherwise mark non-compliant.",
      answerType: yesNoWithDetails(
        "no",
        "Which devices keep it, and is remote administration off on them?",
      ),
    },
    {
      number: "A4.2.1",
      topicKey: "firewall-password-change-process",
      question: "How do you make sure that those passwords get replaced?",
      guidance:
        "Say who changes them, at what point and where the new one is kept. If a supplier does it, say how they confirm it. Never type a real password here.",
      exampleAnswer:
        "Our IT supplier sets a generated password through the firewall's settings page before connecting it, stores it in the password manager and confirms this on the installation ticket.",
      markingGuidance:
        "Pass when it says who makes the change and how, before the device is used. Ask for more if it only says that a supplier deals with it. If a real password appears, tell the applicant to change it.",
      answerType: { type: "Long_Text" },
    },
    {
      number: "A4.3",
      topicKey: "firewall-password-method",
      question: "How is signing in to your firewall's settings protected?",
      guidance:
        "Any of the first four options meets the requirements. There must be no maximum password length. Multi-factor authentication means a second check, such as a code from an app. If your firewalls differ, choose the weakest arrangement.",
      exampleAnswer: "At least 12 characters",
      markingGuidance:
        "Pass any of the three password options, or a recognised passwordless method. On none of these, ask for more if the description is unclear, and mark non-compliant unless it amounts to one of them. Eight characters alone is not enough.",
      answerType: {
        type: "Multiple_Choice",
        input: "RADIO",
        options: [...PASSWORD_METHODS, { value: "none", label: "None of these" }],
        details: { label: "Describe how you sign in", when: ["passwordless", "none"] },
      },
    },
    {
      number: "A4.4",
      topicKey: "firewall-password-compromise",
      question: "Would you change a firewall password straight away if someone else might know it?",
      guidance:
        "Reasons include malware on an administrator's computer, a warning from the maker, or the departure of an employee or supplier who knew it. Answer yes only if someone knows that this is their job and how to do it.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes. Mark no as non-compliant. Ask for more if other answers suggest that nobody has access to the firewall's settings.",
      answerType: { type: "Yes_No" },
    },
    {
      number: "A4.5",
      topicKey: "firewall-rule-management",
      question: "Do you keep track of your firewall rules and remove those you no longer need?",
      guidance:
        "A rule lets a certain kind of traffic through, and may be called port forwarding on a small router. A short list of each rule, its purpose and its owner is enough. If you have added none, say how you know that.",
      exampleAnswer:
        "Yes. Our IT supplier keeps a list of the rules, and deletes a rule on the day that the service behind it is retired.",
      markingGuidance:
        "Pass when someone owns the rules and removes them promptly once they are not needed. Ask for more if no owner or record is mentioned. Mark no as non-compliant.",
      answerType: yesNoWithDetails("yes", "Who looks after the rules, and how?"),
    },
    {
      number: "A4.6",
      topicKey: "firewall-rule-review",
      question: "Have you checked your firewall rules within the past 12 months?",
      guidance:
        "Someone must go through the rules at least every 12 months and confirm that each is still needed. Do this even if you expect to find none, as devices and installers can add their own.",
      exampleAnswer:
        "Yes. The Operations Director and our IT supplier went through them in October and removed one old rule.",
      markingGuidance:
        "Pass a review, or a first set-up, within the past 12 months. Ask for more if no date is given. Mark non-compliant if it is older or has never happened.",
      answerType: yesNoWithDetails("yes", "When was the last check, and who did it?"),
    },
    {
      number: "A4.7",
      topicKey: "inbound-blocked-by-default",
      question: "Do your firewalls block incoming connections unless you have allowed them?",
      guidance:
        "Most do so from new. In the settings, look for a default inbound action of 'deny' or 'drop'. On a small router, check that 'DMZ host' and UPnP are not opening it up without your knowledge.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes. Mark non-compliant if unauthenticated inbound traffic is allowed by default on any boundary, including a cloud network.",
      answerType: { type: "Yes_No" },
      evidence: "Optional",
    },
    {
      number: "A4.8",
      topicKey: "inbound-rule-approval",
      question: "How is a request to let traffic in from the internet approved and recorded?",
      guidance:
        "Each incoming rule needs approval from someone with authority, and a written note of why the business needs it. Say who approves and where the note is kept. If you have no such rules, say so, and say what would happen if one were needed.",
      exampleAnswer:
        "We have no incoming rules at present. A new one would need the Operations Director's approval on a support ticket that records the reason and an end date.",
      markingGuidance:
        "Pass when rules are approved and recorded with their need, or there are none. Ask for more if none is claimed but A5.4 or A4.9 implies one. Mark non-compliant if ports are opened without approval or record.",
      answerType: { type: "Long_Text" },
    },
    {
      number: "A4.9",
      topicKey: "firewall-remote-administration",
      question: "Can anyone open your firewall's settings from the internet?",
      guidance:
        "Look for a setting called remote management or WAN access, and ask your IT supplier how they connect. No is the safer answer. Yes is allowed if you have a written reason and extra protection.",
      exampleAnswer: "No",
      markingGuidance:
        "Pass no. Pass yes and judge it through A4.10 and A4.11. Ask for more if the answer is no but a supplier is said to manage the firewall remotely.",
      answerType: { type: "Yes_No" },
    },
    {
      number: "A4.10",
      topicKey: "firewall-remote-administration-need",
      question: "Have you written down why that remote access is needed?",
      guidance:
        "Record who uses it, what for and who agreed to it. A clause in your IT support contract or an approved ticket is enough.",
      exampleAnswer:
        "Yes. Our IT supplier needs it to install firmware fixes out of hours. The Operations Director approved this in the support contract.",
      markingGuidance:
        "Pass a business need that is recorded. Ask for more if it is unclear where. Mark no as non-compliant.",
      answerType: yesNoWithDetails("yes", "What is the reason, and where is it recorded?"),
      shownWhen: REMOTE_ADMINISTRATION,
    },
    {
      number: "A4.11",
      topicKey: "firewall-remote-administration-protection",
      question: "How is that remote access protected?",
      guidance:
        "You need either multi-factor authentication, or a short list of trusted IP addresses together with a password that meets A4.3. A password alone is not enough, however long it is.",
      exampleAnswer: "Multi-factor authentication",
      markingGuidance:
        "Pass multi-factor authentication, or an allow list where A4.3 also passes. Ask for more if the allowed range may be wide. Mark neither as non-compliant.",
      answerType: {
        type: "Multiple_Choice",
        input: "RADIO",
        options: [
          { value: "mfa", label: "Multi-factor authentication" },
          { value: "allow-list", label: "Trusted IP addresses only, with a managed password" },
          { value: "both", label: "Both of these" },
          { value: "neither", label: "Neither of these" },
        ],
        details: { label: "Whose addresses are allowed?", when: ["allow-list"] },
      },
      shownWhen: REMOTE_ADMINISTRATION,
    },
  ],
};
