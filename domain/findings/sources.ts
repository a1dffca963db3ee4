/** What can report a finding. Only the source that reported one can close it. */
export const SOURCE_LABELS = {
  "gatehouse-infrastructure": "Portal scan (nmap, testssl.sh)",
  "gatehouse-web": "Portal scan (Wapiti)",
  collector: "Collector",
  nessus: "Nessus",
  qualys: "Qualys",
  openvas: "OpenVAS",
  nmap: "Nmap",
  zap: "ZAP",
  nuclei: "Nuclei",
  burp: "Burp",
  wapiti: "Wapiti",
  testssl: "testssl.sh",
} as const;

export type Source = keyof typeof SOURCE_LABELS;

export const SOURCES = Object.keys(SOURCE_LABELS) as Source[];

/** That of a tester's findings. No scan has it, so it is not among SOURCES. */
export const PEN_TEST_SOURCE = "pen-test";

/** Each report format that can be imported, and its source. */
export const REPORT_FORMATS = {
  nessus: "nessus",
  "nessus-csv": "nessus",
  "qualys-scan-xml": "qualys",
  "qualys-asset-xml": "qualys",
  "qualys-detection-xml": "qualys",
  "qualys-csv": "qualys",
  "openvas-xml": "openvas",
  "openvas-csv": "openvas",
  nmap: "nmap",
  "zap-xml": "zap",
  "zap-json": "zap",
  nuclei: "nuclei",
  burp: "burp",
  wapiti: "wapiti",
  testssl: "testssl",
} as const satisfies Record<string, Source>;

export type ReportFormat = keyof typeof REPORT_FORMATS;

export const REPORT_LIMITS = {
  bytes: 2 * 1024 ** 3,
  /** For a report that is one JSON object, which cannot be read a result at a time. */
  documentBytes: 128 * 1024 ** 2,
  /** For one row, line or element of any other report. */
  entryBytes: 64 * 1024 ** 2,
  nesting: 100,
} as const;

/** With its QID, the title of a Qualys detection that comes with no description. */
export const BARE_QID = "Qualys QID ";

/** How Nessus, Qualys and OpenVAS title software that its vendor has given up. */
export const UNSUPPORTED_TITLE =
  /\bS?EoL\b|\bend[ -]of[ -](life|support)\b|\bunsupported (\S+ ){0,3}(version|installation|operating system|OS|software|detection)\b/i;
