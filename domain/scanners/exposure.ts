import type { Coverage, ReportBatch, ScanRecord } from "#domain/findings";
import { type PortRange, justPorts, mergePorts, withoutPorts } from "./ports.ts";
import { type Rule, recordAt } from "./rule.ts";
import {
  type Service,
  USUAL_TLS_PORTS,
  WATCHED_SERVICES,
  serviceAt,
  speaksTls,
} from "./services.ts";

export interface OpenPort {
  port: number;
  /** The first bytes that it sent, or "" if it sent none. */
  greeting: string;
}

/** What is tried on each address of a range, where trying every port would take days. */
export const COMMON_PORTS: PortRange[] = mergePorts([
  [1, 1024],
  ...justPorts([3000, 5000, 8000, 8080, 8888, 10000, ...USUAL_TLS_PORTS]),
  ...justPorts(WATCHED_SERVICES.flatMap((service) => service.ports)),
]);

const OPEN_PORT: Rule = {
  checkId: "open-port",
  title: "Open port",
  severity: "informational",
  category: "Open ports",
  description: "This port accepts connections from outside.",
  solution:
    "Cyber Essentials expects a recorded business need for each service that can be reached " +
    "from the internet. If this one has none, stop it or block it at the firewall.",
};

const ADVICE: Record<Service["kind"], Pick<Rule, "category" | "impact" | "solution">> = {
  "remote-administration": {
    category: "Remote administration",
    impact: "Anyone can try passwords against it, and one that works gives control of the machine.",
    solution:
      "Block the port at the firewall, and administer the machine through a VPN. If it must stay " +
      "open, record why, and require multi-factor sign-in or admit only a few trusted addresses.",
  },
  database: {
    category: "Databases",
    impact: "One weak password or missed update would expose everything that it holds.",
    solution:
      "Have the database listen on a private address only, and block the port at the firewall. " +
      "Let in only the applications that use it.",
  },
  "file-sharing": {
    category: "File sharing",
    impact: "Files and passwords may travel unencrypted, and ransomware seeks these services out.",
    solution:
      "Block the port at the firewall. Share files through a VPN, or through a service that " +
      "encrypts them and asks for multi-factor sign-in.",
  },
};

function exposureRule({ id, label, kind, severity }: Service): Rule {
  return {
    checkId: `exposed-${id}`,
    title: `${label} is open to the internet`,
    severity,
    description: `${label} accepted a connection from the scanner, as it would from anyone.`,
    cwe: 668,
    ...ADVICE[kind],
  };
}

const EXPOSURE_CHECKS = WATCHED_SERVICES.map((service) => exposureRule(service).checkId);

function whatWasHeard({ port, greeting }: OpenPort): string {
  if (greeting === "") return "It accepted a connection, and sent nothing.";
  if (speaksTls(port, greeting)) return "It answered with TLS.";
  const readable = /[ -~]{4,100}/.exec(greeting)?.[0];
  return readable ? `It answered: ${readable}` : "It answered in a binary protocol.";
}

function recordsOf(host: string, open: OpenPort): ScanRecord[] {
  const place = { host, port: open.port };
  const heard = whatWasHeard(open);
  const records = [recordAt(place, OPEN_PORT, heard)];
  const service = serviceAt(open.port, open.greeting);
  if (!service) return records;
  const isGuess = !service.greeting?.test(open.greeting);
  const evidence = isGuess ? `${heard}\nThe service is named from its port number.` : heard;
  return [...records, recordAt(place, exposureRule(service), evidence)];
}

export function coverageOf(host: string, ranges: PortRange[], checks?: string[]): Coverage[] {
  if (ranges.length === 0) return [];
  return [{ asset: host, host, ports: { protocol: "tcp", ranges }, checks }];
}

/**
 * The findings of a host that answered. A port that is shut, or plainly has no TLS, is covered
 * for every check. A TLS port's own checks wait for testssl.sh, and a silent port proves nothing.
 */
export function exposureOf(host: string, scanned: PortRange[], open: OpenPort[]): ReportBatch {
  const silent = open.filter(({ greeting }) => greeting === "").map(({ port }) => port);
  const secured = open
    .filter(({ port, greeting }) => greeting !== "" && speaksTls(port, greeting))
    .map(({ port }) => port);
  return {
    records: open.flatMap((each) => recordsOf(host, each)),
    coverage: [
      ...coverageOf(host, withoutPorts(scanned, [...silent, ...secured])),
      ...coverageOf(host, justPorts(secured), EXPOSURE_CHECKS),
    ],
  };
}
