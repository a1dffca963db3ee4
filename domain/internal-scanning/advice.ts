import type { ScanRecord } from "#domain/findings";
import type { Family } from "./systems.ts";

export interface Advice extends Pick<ScanRecord, "title" | "severity" | "category" | "impact"> {
  description: string;
  solution: string;
  /** Where the setting is, on each kind of system. */
  steps: Partial<Record<Family, string>>;
}

export const FIREWALL_OFF: Advice = {
  title: "The software firewall is off",
  severity: "high",
  category: "Firewalls",
  description: "The device's own firewall is not blocking incoming connections on every network.",
  impact:
    "Anyone on the same network can reach whatever the device is running. Cyber Essentials " +
    "asks for a software firewall on any device that joins a network you do not control.",
  solution: "Turn the firewall on, and allow in only what the device needs.",
  steps: {
    windows: "Open Windows Security, then Firewall & network protection, and turn on all three.",
    mac: "Open System Settings, then Network, then Firewall.",
    linux: "Enable ufw or firewalld. Allow SSH first if that is how you reach the machine.",
  },
};

export const ENCRYPTION_OFF: Advice = {
  title: "The system disk is not encrypted",
  severity: "medium",
  category: "Secure configuration",
  description: "The disk that holds the operating system is not protected by encryption.",
  impact:
    "Whoever finds or steals the device can read its files without signing in. Cyber Essentials " +
    "does not require encryption, but it matters on anything that leaves the building.",
  solution: "Encrypt the disk, and keep the recovery key somewhere else.",
  steps: {
    windows: "Turn on BitLocker or Device encryption, or resume it if it is suspended.",
    mac: "Open System Settings, then Privacy & Security, then FileVault.",
    linux: "Use LUKS, which usually means reinstalling. A host's encryption is not seen from here.",
  },
};

export const MALWARE_OFF: Advice = {
  title: "Malware protection is off",
  severity: "high",
  category: "Malware protection",
  description: "The device's protection against malicious programs is turned off.",
  impact:
    "A harmful download or attachment can run unchecked. Cyber Essentials asks for anti-malware " +
    "software, or a list of approved applications, on every device.",
  solution: "Turn the protection back on, and find out why it was turned off.",
  steps: {
    windows: "Turn on real-time protection in Windows Security, or in the product that you use.",
    mac: "Turn Gatekeeper on in System Settings, under Privacy & Security.",
  },
};

export const MALWARE_OUTDATED: Advice = {
  title: "Malware definitions are out of date",
  severity: "medium",
  category: "Malware protection",
  description: "The anti-malware software is running, but has not been updated recently.",
  impact: "It will not recognise newer malware.",
  solution: "Update it now, and check that it can update by itself.",
  steps: { windows: "Open Windows Security, then Virus & threat protection, then its updates." },
};

export const UPDATE_PENDING: Advice = {
  title: "Security update not installed",
  // The scheme gives an update with no rating the same 14 days as a high one.
  severity: "high",
  category: "Security updates",
  description: "The device knows of a security update that it has not installed.",
  impact:
    "The flaws that it fixes are public. Cyber Essentials allows 14 days from release for an " +
    "update that is rated critical or high, or that has no rating.",
  solution: "Install all pending updates, restart if asked, and turn on automatic updates.",
  steps: {
    windows: "Open Settings, then Windows Update.",
    mac: "Open System Settings, then General, then Software Update.",
    linux: 'Run "apt update" and "apt full-upgrade", or "dnf upgrade --security".',
  },
};
