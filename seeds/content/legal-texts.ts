import type { LegalPage } from "#domain/platform";

/** Paragraphs by their headings, as Markdown. */
function sections(paragraphs: Record<string, string>): string {
  return Object.entries(paragraphs)
    .map(([heading, paragraph]) => `## ${heading}\n\n${paragraph}`)
    .join("\n\n");
}

/** What the software itself does. The operator edits these to match the firm's own terms. */
export const STARTING_LEGAL_TEXTS: Record<LegalPage, string> = {
  "privacy-policy": sections({
    "What is kept":
      "Your name, work email address, job title and roles; the answers, files and messages " +
      "that you add; and a record of each change, with who made it and when.",
    "Who can see it":
      "Your colleagues, your IT partner's administrators, the administrators of the firm that " +
      "runs this portal, and its auditors once you submit. Answers are passed to IASME, which " +
      "issues Cyber Essentials certificates.",
    "What is public":
      "Anyone who has a certificate's link can see the names, scope, dates and standing on it.",
    "Your rights":
      "To see, correct or erase your personal data, contact the firm that runs this portal. " +
      "You can also complain to the Information Commissioner's Office.",
  }),
  "cookie-policy": sections({
    Cookies:
      "The sign-in service sets cookies that keep you signed in. The portal cannot work " +
      "without them. There are no advertising cookies.",
    "Analytics and tours":
      "If the firm that runs this portal uses an analytics or product-tour service, you are " +
      "asked first. Nothing is loaded from it unless you agree, and you can change your choice " +
      "on this page.",
    "Other storage":
      "Typing that has not been saved yet is kept in your browser until you close the tab or " +
      "sign out. Your browser also remembers your cookie choice, whether you turned " +
      "keyboard shortcuts off and, while you are signed in, the portal's logo and colours.",
  }),
  "user-agreement": sections({
    "Your account":
      "It is for you alone, and what is done with it is recorded in your name. Tell us at once " +
      "if you think that someone else has used it.",
    "What you add": "Give answers that are true, and upload only what you have the right to share.",
    Certificates:
      "IASME issues official certificates. A result shown here is the certification body's " +
      "record, and can be corrected or revoked.",
    "Your contract":
      "Fees, liability and service levels are set by your organisation's contract with its " +
      "IT partner or with the firm that runs this portal.",
  }),
};
