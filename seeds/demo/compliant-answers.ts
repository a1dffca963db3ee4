import type { Answer } from "#domain/question-sets";

export interface DemoCompany {
  legalName: string;
  /** Under .test or .example, so that the answers never point at anyone real. */
  domain: string;
  headcount: number;
  address: string;
  /** The name of the person who answers for IT. */
  itContact: string;
}

type Answers = Record<string, Answer>;

const text = (value: string | number): Answer => ({ text: String(value) });
const choose = (...choices: string[]): Answer => ({ choices });
const yes = (details?: string): Answer => (details ? { choices: ["yes"], details } : choose("yes"));
const no = (): Answer => choose("no");
const table = (...rows: Record<string, string>[]): Answer => ({ rows });
const none = (): Answer => ({ none: true });

function devices(
  ...groups: [quantity: number, make: string, os: string, version: string][]
): Answer {
  return {
    rows: groups
      .filter(([quantity]) => quantity > 0)
      .map(([quantity, make, os, version]) => ({ quantity: String(quantity), make, os, version })),
  };
}

function organisation({ legalName, domain, headcount, address }: DemoCompany): Answers {
  return {
    "A1.1": text(legalName),
    "A1.2": choose(/\bLLP$/.test(legalName) ? "llp" : "private-limited"),
    "A1.3": text(headcount),
    "A1.4": text("01234567"),
    "A1.5": text(address),
    "A1.5.1": none(),
    "A1.6": no(),
    "A1.7": choose("professional-services"),
    "A1.8": text(`https://www.${domain}`),
    "A1.9": choose("first-time"),
    "A1.10": choose("customer"),
    "A1.10.1": text("Westmoor Housing Group"),
    "A1.11": yes(),
    "A1.12": no(),
    "A1.13": yes(),
    "A1.14": choose("customer"),
    "A1.15": no(),
    "A1.16": yes(),
  };
}

function scopeAndInsurance({ domain, headcount, itContact }: DemoCompany): Answers {
  const people = Math.max(headcount, 1);
  const androids = Math.floor(people / 4);
  const desktops = Math.floor(people / 6);
  return {
    "A2.1": choose("whole"),
    "A2.3": yes(),
    "A2.3.1": yes(),
    "A2.4": table({
      name: "Office network",
      location: "Head office",
      purpose: "Staff computers and phones, wired and wireless",
    }),
    "A2.4.1": text(Math.ceil(headcount / 3)),
    "A2.4.2": text(
      "They use company laptops on their own broadband and sign in to our cloud services directly. Each laptop's firewall is on. We supply no routers and have no VPN.",
    ),
    "A2.5": table({
      quantity: "1",
      make: "Fortinet",
      model: "FortiGate 70G",
      location: "Head office",
    }),
    "A2.6": devices(
      [people - desktops, "Dell", "windows", "11 Enterprise 25H2"],
      [desktops, "Lenovo", "windows", "11 Pro 26H2"],
    ),
    "A2.6.1": none(),
    "A2.7": none(),
    "A2.8": devices(
      [Math.ceil(people / 2), "Apple", "ios", "26"],
      [androids, "Samsung", "android", "16"],
    ),
    "A2.9": table(
      { name: "Microsoft 365", kind: "saas", purpose: "Email, files and device management" },
      { name: "Xero", kind: "saas", purpose: "Accounts and payroll" },
      { name: "Bitwarden", kind: "saas", purpose: "Password manager" },
      { name: "Squarespace", kind: "saas", purpose: "Public website" },
      { name: "LinkedIn", kind: "social", purpose: "Company page" },
    ),
    "A2.10": text(`${itContact}, who manages our IT`),
    "A3.1": yes(),
    "A3.2": yes(),
    "A3.3": text(`finance@${domain}`),
  };
}

function firewallsAndConfiguration({ itContact }: DemoCompany): Answers {
  return {
    "A4.1": yes(),
    "A4.1.1": yes(),
    "A4.2": yes(),
    "A4.2.1": text(
      `${itContact} sets a generated 24-character password on the settings page before a firewall is connected, and stores it in our password manager.`,
    ),
    "A4.3": choose("length-12"),
    "A4.4": yes(),
    "A4.5": yes(
      `${itContact} keeps a register of rules with the purpose of each, and deletes a rule on the day that it stops being needed.`,
    ),
    "A4.6": yes(`${itContact} went through them last month, and does so every six months.`),
    "A4.7": yes(),
    "A4.8": text(
      "We have no incoming rules. A new one would need a director's written approval, and would go in the register with its business reason and an end date.",
    ),
    "A4.9": no(),
    "A5.1": yes(
      "New computers are wiped and given only our standard applications through Intune. Each quarter we check the inventory for computers and phones, and turn off unused cloud features.",
    ),
    "A5.2": yes(),
    "A5.3": yes(),
    "A5.4": no(),
    "A5.8": yes(),
    "A5.9": yes(),
    "A5.10": text(
      "Computers use a fingerprint or an 8-digit Windows Hello PIN. Phones use face or fingerprint recognition with a 6-digit passcode. Intune locks both after 10 failed attempts.",
    ),
  };
}

function updates({ itContact }: DemoCompany): Answers {
  return {
    "A6.1": yes(),
    "A6.2": yes(),
    "A6.2.1": table(
      { name: "Microsoft Edge", version: "154" },
      { name: "Google Chrome", version: "154" },
      { name: "Safari", version: "26" },
    ),
    "A6.2.2": table({ name: "Microsoft Defender Antivirus", version: "4.18" }),
    "A6.2.3": table({ name: "Outlook for Microsoft 365", version: "2611" }),
    "A6.2.4": table({ name: "Microsoft 365 Apps for business", version: "2611" }),
    "A6.3": no(),
    "A6.4": yes(),
    "A6.4.1": no(),
    "A6.4.2": text(
      `Computers and phones update automatically. The firewall is updated by hand, as it has to restart out of hours. ${itContact} gets the maker's alerts, checks every Tuesday and installs serious fixes within 7 days of release. Our IT supplier covers holidays.`,
    ),
    "A6.5": yes(),
    "A6.5.1": yes(),
    "A6.6": yes(),
  };
}

function accessAndMalware({ itContact }: DemoCompany): Answers {
  return {
    "A7.1": text(
      `The line manager fills in our new starter form, listing the systems needed. A director approves it, and only then does ${itContact} create the accounts. Suppliers follow the same process.`,
    ),
    "A7.2": yes(),
    "A7.3": text(
      `The line manager tells ${itContact} when notice is given. Every device and cloud account on our leaver checklist is disabled on the last working day. Each quarter we compare accounts with the staff list.`,
    ),
    "A7.4": yes(
      "Access comes from a group for each team. When someone changes job, the old group is removed as the new one is added.",
    ),
    "A7.5": text(
      "The need is explained in writing and approved by a director. We then create a separate, named administrator account and add it to our register. This applies to cloud services and our IT supplier too.",
    ),
    "A7.6": yes(
      "Everyday accounts are standard users. Installing software asks for a different username and password, and each cloud service has separate administrator accounts.",
    ),
    "A7.7": text(
      "Administrator accounts have no mailbox or Office licence. Administrators are trained in, and sign, a policy that forbids browsing from them.",
    ),
    "A7.8": yes(),
    "A7.9": yes(
      `${itContact} and a director check the register against each system every quarter.`,
    ),
    "A7.10": choose("mfa", "lockout"),
    "A7.11": choose("mfa-8", "length-12"),
    "A7.12": text(
      "At induction and in a yearly refresher we teach three random words and a different password for each account. Everyone has Bitwarden. Passwords do not expire and we have no complexity rules.",
    ),
    "A7.13": yes(
      `Staff phone ${itContact}, who resets the password at once, signs the account out everywhere and checks its recent sign-ins and mail forwarding.`,
    ),
    "A7.14": yes(),
    "A7.16": yes(),
    "A7.17": yes(),
    "A8.1": choose("anti-malware", "allow-list"),
    "A8.2": yes(),
    "A8.3": yes(),
    "A8.4": yes(),
    "A8.5": yes(
      `${itContact} approves each app before it is added to our company portal, which is the only place that phones can install from. We review the list every quarter.`,
    ),
  };
}

/** A whole-organisation self-assessment that should pass, keyed by question number. */
export function compliantAnswers(company: DemoCompany): Record<string, Answer> {
  return {
    ...organisation(company),
    ...scopeAndInsurance(company),
    ...firewallsAndConfiguration(company),
    ...updates(company),
    ...accessAndMalware(company),
  };
}
