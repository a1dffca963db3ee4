export const SCANNERS = {
  nmap: {
    label: "Nmap",
    programs: ["nmap"],
    aptPackage: "nmap",
    brewFormula: "nmap",
    without: "infrastructure cannot be scanned",
  },
  testssl: {
    label: "testssl.sh",
    programs: ["testssl", "testssl.sh"],
    aptPackage: "testssl.sh",
    brewFormula: "testssl",
    without: "TLS and certificates are not checked",
  },
  wapiti: {
    label: "Wapiti",
    programs: ["wapiti"],
    aptPackage: "wapiti",
    brewFormula: "wapiti",
    without: "web applications cannot be scanned",
  },
} as const;

export type ScannerName = keyof typeof SCANNERS;

export const SCANNER_NAMES = Object.keys(SCANNERS) as ScannerName[];

export function installCommand(name: ScannerName): string {
  return `sudo apt-get install ${SCANNERS[name].aptPackage}`;
}

export function missingScanner(name: ScannerName): string {
  const { label, without } = SCANNERS[name];
  return `${label} is not installed on the server, so ${without}.`;
}
