import type { Product } from "#domain/catalogue";
import { COMBINED_PLAN } from "#domain/subscriptions";
import { YEARLY_BY_SIZE, bullets, bySize, guide, optional, paragraphs } from "./kit.ts";

const CERTIFICATION = { ...YEARLY_BY_SIZE, category: "Certification" };

export const DEADLINE = optional("deadline", "Is the certificate needed by a particular date?");
export const DEVICES = optional("devices", "About how many computers and phones are in scope?");
export const PASSED_ON = optional("passedOn", "When was Cyber Essentials passed?");

export const CERTIFICATIONS: Product[] = [
  {
    ...CERTIFICATION,
    handle: "cyber-essentials",
    name: "Cyber Essentials",
    summary: "The government-backed baseline: answer the questions, and an auditor marks them.",
    description: paragraphs(
      "Cyber Essentials shows that an organisation has five basic controls in place: firewalls, secure settings, security updates, user access and malware protection. Many public contracts ask for it.",
      bullets([
        "An online questionnaire with guidance beside the questions, saved as you type",
        "A director signs the declaration in the portal, or by a link",
        "An auditor marks every answer, and says what to change in any that fall short",
        "One retry, and a reminder before the certificate runs out after 12 months",
      ]),
      "The official certificate is issued by IASME, which runs the scheme.",
    ),
    salesGuide: guide({
      suits:
        "Any organisation that a customer, an insurer or a tender has asked for proof of basic security. It is also the first step to Cyber Essentials Plus.",
      ask: [
        "Who is asking for the certificate, and by when?",
        "Is any software past its end of support? That fails the assessment.",
        "Is multi-factor authentication turned on for every cloud service that offers it?",
      ],
      expect: [
        "Someone who knows the IT answers the questions, and a director signs them.",
        "Answers that fall short come back with the auditor's notes, and only those reopen.",
        "It is a self-assessment. Nobody tests the systems: that is what Plus adds.",
      ],
    }),
    parts: [{ service: "cyber-essentials", quantity: 1 }],
    questions: [
      DEADLINE,
      optional("heldBefore", "Has Cyber Essentials been held before?", "Yes_No"),
    ],
    bands: bySize(320, 440, 500, 600),
  },
  {
    ...CERTIFICATION,
    handle: "cyber-essentials-plus",
    name: "Cyber Essentials Plus",
    summary: "An auditor tests a sample of devices, to show that the five controls really work.",
    description: paragraphs(
      "Plus is a technical audit of the scope that passed Cyber Essentials. It needs a Cyber Essentials certificate that is under three months old, from us or from another body.",
      bullets([
        "A random sample, drawn from the list of devices",
        "A pre-audit, to find problems while there is time to mend them",
        "Five tests: an external scan, patching, malware protection, multi-factor authentication and account separation",
        "A written report of the result",
      ]),
    ),
    salesGuide: guide({
      suits:
        "Organisations that have just passed Cyber Essentials and need independent proof, often for a contract that involves personal or sensitive data.",
      ask: [
        "When was Cyber Essentials passed? After three months it must be taken again.",
        "Is there a complete list of computers, servers and phones?",
        "Can the people who use the sampled devices be there on the day?",
      ],
      expect: [
        "The project starts once there is a recent Cyber Essentials certificate, and not before.",
        "The pre-audit and the audit are booked in the portal.",
        "If a test is not passed, the auditor can ask once for fixes and check again.",
      ],
    }),
    parts: [{ service: "cyber-essentials-plus", quantity: 1 }],
    questions: [PASSED_ON, DEVICES, DEADLINE],
    bands: bySize(1400, 1750, 2300, 3200),
  },
  {
    ...CERTIFICATION,
    handle: "cyber-essentials-plus-fast-track",
    name: "Cyber Essentials Plus fast-track",
    summary: "The same audit by a shorter route: one onboarding call, then book the day.",
    description: paragraphs(
      "Fast-track replaces the pre-audit with a 30-minute call with the auditor. The sample, the five tests and the standard to reach are those of any Plus audit.",
      "It needs a Cyber Essentials certificate that is under three months old.",
    ),
    salesGuide: guide({
      suits:
        "Organisations with a close deadline whose devices are already well managed, such as those that passed Plus last year.",
      ask: [
        "What is the deadline, and when was Cyber Essentials passed?",
        "Are updates installed within 14 days on every device?",
        "Who can act on the auditor's requests the same day?",
      ],
      expect: [
        "There is no pre-audit, so a problem is first found at the audit itself.",
        "The date depends on when an auditor is free. Neither a date nor a pass is guaranteed.",
      ],
    }),
    parts: [{ service: "cyber-essentials-plus-fast-track", quantity: 1 }],
    questions: [PASSED_ON, DEVICES, DEADLINE],
    bands: bySize(1850, 2250, 2900, 3950),
  },
  {
    ...CERTIFICATION,
    handle: COMBINED_PLAN,
    name: "Cyber Essentials and Plus",
    summary: "Both certificates for less, with Plus starting as soon as the first is passed.",
    description: paragraphs(
      "The self-assessment comes first. When it is passed, the Plus audit opens by itself, which leaves the whole of the three months that the scheme allows between them.",
      bullets([
        "The Cyber Essentials questionnaire, marked by an auditor, with one retry",
        "The Plus pre-audit, sample, five tests and report",
      ]),
    ),
    salesGuide: guide({
      suits:
        "Organisations that need Plus and have no recent Cyber Essentials certificate, which includes everyone who is renewing Plus.",
      ask: [
        "When is Plus needed? Allow time for marking before the audit can be booked.",
        "Will the answers stand up to a test? Plus checks what the self-assessment claims.",
      ],
      expect: [
        "Two projects, one after the other, over the same scope.",
        "Plus shows as waiting until Cyber Essentials is passed.",
      ],
    }),
    parts: [
      { service: "cyber-essentials", quantity: 1 },
      { service: "cyber-essentials-plus", quantity: 1 },
    ],
    questions: [DEVICES, DEADLINE],
    bands: bySize(1620, 2060, 2650, 3600),
  },
];
