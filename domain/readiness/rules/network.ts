import { countOf } from "#domain/common";
import { type ServiceKind, freshOnly, portScans, updateCover } from "#domain/evidence";
import type { ReadinessRule } from "../rule.ts";
import { faultsOrPass, judgeFault, naming } from "./faults.ts";

const RISKY_SERVICES: Partial<Record<ServiceKind, string>> = {
  "remote-administration": "remote administration service",
  database: "database",
  "file-sharing": "file-sharing service",
};

export const exposedServices: ReadinessRule = {
  id: "exposed-services",
  control: "firewalls",
  requirement:
    "Inbound traffic is blocked by default. Administration from the internet needs a written " +
    "business need, and MFA or an allow list.",
  basis: "technical",
  reads: (evidence) => [...portScans(evidence), ...evidence.openServices],
  judge(given) {
    const { evidence, today } = given;
    const faults = evidence.openServices.flatMap((group) => {
      const noun = RISKY_SERVICES[group.service];
      if (!noun) return [];
      const services = countOf(group.count, noun);
      const text = naming(`The internet can reach ${services}`, group.count, group.examples);
      // Not a fail, since a scan can see neither a business need nor MFA.
      const remedy = `Close ${services}, or record the need and protect the sign-in`;
      return judgeFault(given, group, { status: "at-risk", text, remedy });
    });
    const text = "The external scan shows no remote administration, database or file sharing.";
    return faultsOrPass(faults, freshOnly(portScans(evidence), today), text);
  },
};

export const defaultPasswords: ReadinessRule = {
  id: "default-passwords",
  control: "secure-configuration",
  requirement: "No account keeps a default or guessable password.",
  basis: "technical",
  reads: ({ scans, defaultPasswords: found }) => [
    ...scans.filter(({ kind, source }) => kind !== "web" && source !== "collector"),
    ...found,
  ],
  judge(given) {
    const { evidence, today } = given;
    const faults = evidence.defaultPasswords.flatMap((group) => {
      const passwords = countOf(group.count, "default or blank password");
      const text = naming(`Testing found ${passwords}`, group.count, group.examples);
      return judgeFault(given, group, { status: "fail", text, remedy: `Change ${passwords}` });
    });
    const scans = updateCover(evidence, today).filter(({ kind }) => kind !== "collector");
    return faultsOrPass(faults, scans, "No scan shows a default password.");
  },
};
