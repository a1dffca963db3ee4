import { dayOf, plusDays } from "#domain/common";
import type { ScanRecord } from "#domain/findings";

export type Sketch = Omit<ScanRecord, "key" | "asset" | "host" | "checkId" | "cves"> & {
  cves?: string[];
  /** How long ago the fix came out. */
  fixDaysAgo?: number;
};

const OPENSSH = "Upgrade OpenSSH to the newest release that your distribution offers.";
const WINDOWS = "Install the latest cumulative update for Windows, and restart.";
const TLS = "Allow only TLS 1.2 and 1.3, with forward-secret ciphers.";
const HEADERS = "Send the security headers from the web server, on every response.";

const tcp = (port: number): Pick<Sketch, "port" | "protocol"> => ({ port, protocol: "tcp" });

/** What the demo's invented reports say. The CVEs and their scores are real. */
const SKETCHES = {
  log4j: {
    title: "Apache Log4j runs code from logged text",
    severity: "critical",
    cves: ["CVE-2021-44228"],
    cvss3Score: 10,
    cvss3Vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:C/C:H/I:H/A:H",
    fixReleasedOn: "2021-12-10",
    ...tcp(8443),
    description: "The service logs with a version of Log4j that follows lookups in what it logs.",
    impact: "Anyone who can get text into the log can run their own code on the server.",
    solution: "Upgrade Log4j to 2.17.1 or later.",
    evidence: "Installed version: 2.14.1",
    references: ["https://logging.apache.org/security.html"],
  },
  sshRace: {
    title: "OpenSSH can be taken over through a race at sign-in",
    severity: "high",
    cves: ["CVE-2024-6387"],
    cvss3Score: 8.1,
    fixReleasedOn: "2024-07-01",
    ...tcp(22),
    description: "The server handles a sign-in that times out in a way that is not safe.",
    impact: "With many tries, someone with no account can run code as root.",
    solution: OPENSSH,
    evidence: "Banner: SSH-2.0-OpenSSH_9.3p1",
  },
  sshTruncation: {
    title: "OpenSSH lets the start of a session be trimmed",
    severity: "medium",
    cves: ["CVE-2023-48795"],
    cvss3Score: 5.9,
    ...tcp(22),
    description: "Someone on the network path can drop messages from the handshake unnoticed.",
    solution: OPENSSH,
  },
  vpnFirmware: {
    title: "The VPN gateway's firmware lacks a security update",
    severity: "high",
    cvss3Score: 8.6,
    fixDaysAgo: 10,
    ...tcp(443),
    description: "The vendor has released firmware that mends a fault in the sign-in page.",
    solution: "Install the vendor's current firmware.",
  },
  mailServer: {
    title: "The mail server is out of date",
    severity: "high",
    ...tcp(25),
    description: "The version in its greeting no longer gets security updates.",
    solution: "Move to a supported release of the mail server.",
  },
  oldTls: {
    title: "TLS 1.0 is offered",
    severity: "medium",
    cvss3Score: 6.5,
    ...tcp(443),
    description: "This version of TLS has design faults, and browsers no longer use it.",
    solution: TLS,
  },
  weakCiphers: {
    title: "Ciphers with 64-bit blocks are offered",
    severity: "medium",
    ...tcp(443),
    description: "A very long session under 3DES can leak parts of what it carries.",
    solution: TLS,
  },
  timestamps: {
    title: "The host tells anyone its time of day",
    severity: "low",
    description: "It answers ICMP timestamp requests.",
    solution: "Drop ICMP types 13 and 14 at the firewall.",
  },
  webServer: { title: "A web server is listening", severity: "informational", ...tcp(443) },
  smb: {
    title: "Windows file sharing runs code from a crafted packet",
    severity: "critical",
    cves: ["CVE-2017-0144"],
    cvss3Score: 8.8,
    fixReleasedOn: "2017-03-14",
    ...tcp(445),
    description: "The machine has SMB version 1 switched on, without the update that mends it.",
    impact: "Ransomware uses this to spread through a network with no help from anyone.",
    solution: WINDOWS,
  },
  windowsUpdate: {
    title: "This month's Windows security update is missing",
    severity: "high",
    cvss3Score: 8.8,
    fixDaysAgo: 6,
    description: "The machine has not installed the latest cumulative update.",
    solution: WINDOWS,
  },
  oldBrowser: {
    title: "The web browser lacks a security update",
    severity: "high",
    cvss3Score: 8.8,
    fixDaysAgo: 35,
    solution: "Update the browser, and restart it so that the update takes effect.",
  },
  smbSigning: {
    title: "File sharing does not require signing",
    severity: "medium",
    ...tcp(445),
    description: "Someone on the same network can relay a user's sign-in to this machine.",
    solution: "Require SMB signing by group policy.",
  },
  sqlInjection: {
    title: "SQL injection",
    severity: "high",
    cwe: 89,
    location: "GET /track (parcel)",
    description: "The parameter is put into a database query as it stands.",
    impact: "A visitor can read or change anything in the database.",
    solution: "Pass the value as a bound parameter.",
    evidence: "A single quote gave a database error.",
  },
  scripting: {
    title: "Reflected cross-site scripting",
    severity: "high",
    cwe: 79,
    location: "GET /search (q)",
    description: "The page repeats the search words without escaping them.",
    solution: "Escape the value where it is written into the page.",
    evidence: "<script>alert(1)</script> came back unchanged.",
  },
  noPolicy: {
    title: "No content security policy",
    severity: "medium",
    location: "GET /",
    description: "Nothing limits where the page may load scripts from.",
    solution: HEADERS,
  },
  noSniff: {
    title: "Browsers may guess the type of a response",
    severity: "low",
    location: "GET /",
    description: "The X-Content-Type-Options header is missing.",
    solution: HEADERS,
  },
} satisfies Record<string, Sketch>;

export type SketchName = keyof typeof SKETCHES;

/** A fix's age is counted back from `today`. */
export function recordOf(host: string, name: SketchName, today = dayOf(new Date())): ScanRecord {
  const { fixDaysAgo, cves = [], ...sketch }: Sketch = SKETCHES[name];
  const fixReleasedOn = fixDaysAgo ? plusDays(today, -fixDaysAgo) : undefined;
  return {
    key: `${host} ${name}`,
    asset: host,
    host,
    checkId: name,
    cves,
    fixReleasedOn,
    ...sketch,
  };
}

/** Three entries of CISA's catalogue, which is in the public domain. */
const EXPLOITED = [
  { cveID: "CVE-2021-44228", vulnerabilityName: "Log4Shell", dateAdded: "2021-12-10" },
  { cveID: "CVE-2019-0708", vulnerabilityName: "BlueKeep", dateAdded: "2021-11-03" },
  { cveID: "CVE-2017-0144", vulnerabilityName: "EternalBlue", dateAdded: "2022-02-10" },
].map((entry) => ({ ...entry, knownRansomwareCampaignUse: "Known" }));

export const DEMO_EXPLOITED_LIST = JSON.stringify({ vulnerabilities: EXPLOITED });
