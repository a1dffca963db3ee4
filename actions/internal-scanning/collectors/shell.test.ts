import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { readCollectorReport } from "#domain/internal-scanning";

const SCRIPT = path.join(import.meta.dirname, "gatehouse-collector.sh");

/** What each program prints. Null is one that fails. */
type Outputs = Record<string, string | null>;

const prints = (output: string | null) =>
  output === null ? "exit 1" : `cat <<'OUTPUT'\n${output}\nOUTPUT`;

/** Runs the real script on an imaginary machine, whose programs come first on the path. */
async function reportOf(outputs: Outputs) {
  const folder = await mkdtemp(path.join(tmpdir(), "gatehouse-collector-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, output] of Object.entries(outputs)) {
    await writeFile(path.join(folder, name), `#!/bin/sh\n${prints(output)}\n`, { mode: 0o755 });
  }
  const env = { PATH: `${folder}:${process.env.PATH}` };
  const { stdout } = await promisify(execFile)("sh", [SCRIPT, "--print"], { env });
  return readCollectorReport(`code=none\n${stdout}`);
}

const FAILING = ["apt-get", "ufw", "firewall-cmd", "nft", "iptables", "lsblk", "ps"];
const LINUX: Outputs = {
  uname: "Linux",
  ...Object.fromEntries(FAILING.map((name) => [name, null])),
};
const namesOf = ({ pending }: { pending: { name: string }[] }) => pending.map(({ name }) => name);

test("where every program fails, every answer is unknown", async () => {
  expect(await reportOf({ ...LINUX, dnf: null })).toMatchObject({
    firewall: "unknown",
    encryption: "unknown",
    malware: "unknown",
    updates: "unknown",
  });
});

test("with apt, only security updates are listed", async () => {
  const report = await reportOf({
    ...LINUX,
    find: "/var/lib/apt/lists/security_InRelease",
    lsblk: "lvm\ncrypt\npart\ndisk",
    ps: "systemd\nclamonacc",
    "apt-get": [
      "Inst libssl3 [3.0.1] (3.0.2 Debian-Security:12/stable-security [amd64])",
      "Inst tzdata [2025a] (2025b Debian:12.9/stable [all]) [uses-security:amd64 ]",
      "Inst linux-image-6 (6.8 Ubuntu:24.04/noble-updates, Ubuntu:24.04/noble-security [amd64])",
      "Conf libssl3 (3.0.2 Debian-Security:12/stable-security [amd64])",
    ].join("\n"),
  });
  expect(report).toMatchObject({ updates: "current", encryption: "on", malware: "on" });
  expect(namesOf(report)).toEqual(["libssl3", "linux-image-6"]);
});

test("with dnf 4 or 5, updates have their ratings, and an old list is stale", async () => {
  const dnf = [
    "RHSA-2026:1 Important/Sec. openssl-libs-1:3.0.7-25.el9.x86_64",
    "RHSA-2026:2 Important/Sec. openssl-libs-1:3.0.7-26.el9.x86_64",
    "Name          Type     Severity                     Package              Issued",
    "FEDORA-2026-a security Moderate curl-8.9.1-3.fc43.x86_64 2026-11-02 01:02:03",
  ].join("\n");
  expect(await reportOf({ ...LINUX, dnf, find: "" })).toMatchObject({
    updates: "stale",
    pending: [
      { name: "openssl-libs", rating: "Important" },
      { name: "curl", rating: "Moderate", releasedOn: "2026-11-02" },
    ],
  });
});

test.each<[Outputs, string]>([
  [{ ufw: "Status: active" }, "on"],
  [{ nft: "type filter hook input priority filter; policy drop;" }, "on"],
  [{ iptables: "-P INPUT ACCEPT\n-A INPUT -j REJECT --reject-with icmp-host-prohibited" }, "on"],
  [{ iptables: "-P INPUT ACCEPT\n-A INPUT -j custom" }, "unknown"],
  [{ ufw: "Status: inactive", "firewall-cmd": "not running", iptables: "-P INPUT ACCEPT" }, "off"],
])("a Linux firewall that says %o is %s", async (outputs, firewall) => {
  expect(await reportOf({ ...LINUX, ...outputs })).toMatchObject({ firewall });
});

test("on a Mac, the next major version is not an update", async () => {
  const offer = (title: string, version: string) =>
    `* Label: ${title}\n\tTitle: ${title}, Version: ${version}, Size: 9KiB, Recommended: YES,`;
  const report = await reportOf({
    uname: "Darwin",
    ioreg: '  "IOPlatformUUID" = "AB-CD"',
    sw_vers: "15.6",
    socketfilterfw: "Firewall is disabled. (State = 0)",
    fdesetup: "FileVault is On.",
    spctl: "assessments enabled",
    defaults: "2026-12-24 09:00:00 +0000",
    date: "20261218",
    softwareupdate: [
      offer("macOS Tahoe 26.1", "26.1"),
      offer("macOS Sequoia 15.7", "15.7"),
      offer("Safari", "26.1"),
      offer("Command Line Tools for Xcode", "16.4"),
    ].join("\n"),
  });
  expect(report).toMatchObject({
    family: "mac",
    machineId: "ab-cd",
    firewall: "off",
    encryption: "on",
    malware: "on",
    updates: "current",
    pending: [
      { name: "macOS", version: "15.7" },
      { name: "Safari", version: "26.1" },
    ],
  });
});
