import type { CategoryContent } from "#domain/question-sets";
import { yesNoWithDetails } from "./answer-types.ts";

export const deviceLocking: CategoryContent = {
  slug: "device-locking",
  name: "Device locking",
  description: "How you stop someone who picks up a device from using it.",
  questions: [
    {
      number: "A5.9",
      topicKey: "devices-lock",
      question: "Does every device have to be unlocked before it can be used?",
      guidance:
        "Each computer, phone and tablet needs a password, PIN, fingerprint or face check. That includes personal devices used for work. A swipe to unlock or an automatic sign-in does not count.",
      exampleAnswer: "Yes",
      markingGuidance:
        "Pass yes. Mark non-compliant if any device gives access to the organisation's data or services without being unlocked.",
      answerType: yesNoWithDetails("no", "Which devices do not lock, and what can they reach?"),
    },
    {
      number: "A5.10",
      topicKey: "device-unlock-method",
      question: "How are devices unlocked, and what happens after wrong guesses?",
      guidance:
        "Answer for each kind of device. A PIN or password that only unlocks the device needs at least 6 characters; one that also signs in to other things must meet the full password rules. Allow no more than 10 guesses in 5 minutes, or lock after at most 10. Where you cannot set this, the maker's default is accepted.",
      exampleAnswer:
        "Laptops use a fingerprint or a 6-digit Windows Hello PIN, and lock after 10 failures. Phones use face recognition with a 6-digit passcode, and keep the maker's delay after wrong guesses.",
      markingGuidance:
        "Pass when each kind of device has a method, a length and a guessing limit that meet the rules. Ask for more if one is missing, including the PIN behind a biometric. Mark non-compliant for a PIN under 6 characters, or a limit above 10 that could be lowered.",
      answerType: { type: "Long_Text" },
      shownWhen: { number: "A5.9", anyOf: ["yes"] },
      evidence: "Optional",
    },
  ],
};
