import type { Control } from "#domain/question-sets";

interface PlusCheck {
  name: string;
  control: Control;
  /** The page of a Plus project that lists its results. */
  page: string;
}

const UPDATES = "security-update-management";
const MALWARE = "malware-protection";
const ACCESS = "user-access-control";

/** The checks of a Plus audit that test a control, by their keys in domain/plus. */
export const PLUS_CHECKS: Record<string, PlusCheck> = {
  external: { name: "External scan", control: "firewalls", page: "/external-vulnerability-scan" },
  "supported-system": { name: "Supported system", control: UPDATES, page: "/devices" },
  patching: { name: "Patching", control: UPDATES, page: "/internal-results" },
  "mobile-version": { name: "System version", control: UPDATES, page: "/mobiles" },
  "mobile-lock": { name: "Screen lock", control: "secure-configuration", page: "/mobiles" },
  "malware-mail": { name: "Malware by mail", control: MALWARE, page: "/checks" },
  "malware-browser": { name: "Malware by browser", control: MALWARE, page: "/checks" },
  "malware-manual": { name: "Anti-malware by hand", control: MALWARE, page: "/checks" },
  "allow-list": { name: "Allow list", control: MALWARE, page: "/checks" },
  "mobile-integrity": { name: "Not jailbroken or rooted", control: MALWARE, page: "/mobiles" },
  "mobile-apps": { name: "App sources", control: MALWARE, page: "/mobiles" },
  "mfa-user": { name: "MFA for a user", control: ACCESS, page: "/checks" },
  "mfa-admin": { name: "MFA for an admin", control: ACCESS, page: "/checks" },
  "account-separation": { name: "Account separation", control: ACCESS, page: "/checks" },
  "cloud-account-separation": {
    name: "Cloud account separation",
    control: ACCESS,
    page: "/checks",
  },
};
