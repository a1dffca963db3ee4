import { unreadable, unrecognised } from "./refusals.ts";

const EXPORT_AGAIN = "Export the report from the scanner as XML, CSV or JSON.";
const UNPACK = "Unpack it, and import the report inside.";

/** Files that people send by mistake, by how their text starts when it is read as Windows-1252. */
const MISTAKES: [start: RegExp, advice: string][] = [
  [/^PK\cC\cD[^]*xl\/(workbook|worksheets|_rels)/, "is an Excel workbook (xlsx). Save it as CSV."],
  [/^PK(\cC\cD|\cE\cF)/, `is a zip archive. ${UNPACK}`],
  [/^.‹\cH/, `is compressed with gzip. ${UNPACK}`],
  [/^(7z¼¯|Rar!|BZh\d1AY|ý7zXZ|[^]{257}ustar)/, `is an archive. ${UNPACK}`],
  [/^ÐÏ\cQ/, "is an old Office document. If it is a workbook (xls), save it as CSV."],
  [/^%PDF-/, `is a PDF. ${EXPORT_AGAIN}`],
  [/^(<\?xml[^>]*>\s*)?<(!doctype html|html[\s>]|head>)/i, `is an HTML page. ${EXPORT_AGAIN}`],
  [/^(# Nmap \d|Starting Nmap)/, "is Nmap's text output. Run Nmap with -oX, which writes XML."],
  [/^(\[[\d :-]+\] )?\[[\w:.-]+\] \[[a-z]+\] \[/, "is Nuclei's text output. Run it with -jsonl."],
  [/^"?id"?,"?fqdn\/ip/, "is testssl.sh's CSV. Run it with --jsonfile."],
];

/** Says what a file is, and what to do about it, if it is a well-known kind that is no report. */
export function refuseMistakes(start: string): void {
  const advice = MISTAKES.find(([pattern]) => pattern.test(start))?.[1];
  if (advice) throw unreadable(`The file ${advice}`);
}

export function refuseRoot(name: string): never {
  if (name === "NessusClientData") {
    throw unreadable("The file is in Nessus's first format. Export it as .nessus (version 2).");
  }
  if (name.startsWith("WAS_")) {
    throw unreadable("The file is from Qualys Web Application Scanning, which cannot be read.");
  }
  throw unrecognised(`its root element is ${name.slice(0, 100)}`);
}
