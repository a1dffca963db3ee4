import type { ReportBatch } from "#domain/findings";
import { coverageOf } from "./exposure.ts";
import { justPorts } from "./ports.ts";
import { type HostPort, type Rule, recordAt } from "./rule.ts";

export const CERTIFICATE_WARNING_DAYS = 30;

interface TlsRule extends Rule {
  /** The testssl.sh checks that can raise it. Their names changed between versions. */
  tests: string[];
  /** What the check must have said, where it can say more than one thing. */
  when?: RegExp;
  needsName?: true;
}

const OLD_PROTOCOL = {
  category: "Weak TLS",
  cwe: 327,
  when: /^(?!.*not offered)/s,
  description: "The server agreed to a version of SSL or TLS that has been withdrawn.",
  impact: "Someone on the network path may be able to read or change the traffic.",
  solution: "Set the server, or whatever ends TLS in front of it, to offer only TLS 1.2 and 1.3.",
};

const WEAK_CIPHERS = {
  category: "Weak TLS",
  cwe: 327,
  description: "The server agreed to a cipher suite that no longer protects traffic.",
  impact: OLD_PROTOCOL.impact,
  solution: "Offer only cipher suites that use AES-GCM or ChaCha20, with ECDHE key exchange.",
};

const CERTIFICATE = {
  category: "Certificates",
  impact: "Visitors get a warning, and once they learn to ignore it they cannot spot an impostor.",
  solution: "Install a new certificate from a public authority, and have it renew automatically.",
};

const TLS_RULES: TlsRule[] = [
  {
    ...OLD_PROTOCOL,
    checkId: "ssl-2",
    tests: ["SSLv2"],
    title: "SSL 2 is offered",
    severity: "critical",
  },
  {
    ...OLD_PROTOCOL,
    checkId: "ssl-3",
    tests: ["SSLv3"],
    title: "SSL 3 is offered",
    severity: "high",
  },
  {
    ...OLD_PROTOCOL,
    checkId: "tls-1.0",
    tests: ["TLS1"],
    title: "TLS 1.0 is offered",
    severity: "medium",
  },
  {
    ...OLD_PROTOCOL,
    checkId: "tls-1.1",
    tests: ["TLS1_1"],
    title: "TLS 1.1 is offered",
    severity: "medium",
  },
  {
    ...WEAK_CIPHERS,
    checkId: "broken-ciphers",
    tests: ["cipherlist_NULL", "cipherlist_aNULL", "cipherlist_EXPORT", "cipherlist_LOW"],
    title: "Broken TLS ciphers are offered",
    severity: "high",
  },
  {
    ...WEAK_CIPHERS,
    checkId: "64-bit-ciphers",
    tests: ["cipherlist_3DES_IDEA"],
    title: "Triple DES or IDEA ciphers are offered",
    severity: "medium",
  },
  {
    ...CERTIFICATE,
    checkId: "certificate-expired",
    tests: ["cert_expirationStatus"],
    when: /expired/,
    title: "The certificate has expired",
    severity: "high",
    cwe: 298,
    description: "The certificate's last day has passed.",
  },
  {
    ...CERTIFICATE,
    checkId: "certificate-expiring",
    tests: ["cert_expirationStatus"],
    when: /expires/,
    title: "The certificate expires soon",
    severity: "medium",
    description: `The certificate has fewer than ${CERTIFICATE_WARNING_DAYS} days left.`,
  },
  {
    ...CERTIFICATE,
    checkId: "certificate-untrusted",
    tests: ["cert_chain_of_trust"],
    when: /^(?!.*\(expired\))/s,
    title: "The certificate is not trusted",
    severity: "medium",
    cwe: 295,
    description: "It is self-signed, or its chain does not lead to a public authority.",
    solution: "Install a certificate from a public authority, with its intermediate certificates.",
  },
  {
    ...CERTIFICATE,
    checkId: "certificate-name",
    tests: ["cert_trust"],
    when: /does not match/,
    needsName: true,
    title: "The certificate is for another name",
    severity: "medium",
    cwe: 297,
    description: "None of the names in the certificate is the one that was scanned.",
  },
  {
    ...CERTIFICATE,
    checkId: "certificate-weak",
    tests: ["cert_keySize", "cert_signatureAlgorithm"],
    title: "The certificate has a weak key or signature",
    severity: "medium",
    cwe: 326,
    description: "Its key is too short, or it was signed with SHA-1 or MD5.",
    impact: "A well-equipped attacker could forge it, and pose as the server.",
  },
];

export interface TlsResult {
  /** Every check that testssl.sh completed. */
  checked: string[];
  /** Those that it rated as a problem, with its words. */
  problems: { test: string; words: string }[];
}

/** A server with several certificates gets checks such as "cert_trust <cert#2>". */
function plain(test: string): string {
  return test.replace(/ <.*/, "");
}

/** The portal's findings from what testssl.sh saw on one port. */
export function weakTlsOf(place: HostPort, isName: boolean, result: TlsResult): ReportBatch {
  const checked = new Set(result.checked.map(plain));
  const records = TLS_RULES.flatMap(({ tests, when, needsName, ...rule }) => {
    const evidence = result.problems
      .filter(({ test, words }) => tests.includes(plain(test)) && (when?.test(words) ?? true))
      .map(({ test, words }) => `${test}: ${words}`);
    if (evidence.length === 0 || (needsName && !isName)) return [];
    return recordAt(place, rule, evidence.join("\n"));
  });
  const examined = TLS_RULES.filter(({ tests }) => tests.every((test) => checked.has(test)));
  const checks = examined.map((rule) => rule.checkId);
  const ports = checks.length > 0 ? justPorts([place.port]) : [];
  return { records, coverage: coverageOf(place.host, ports, checks) };
}
