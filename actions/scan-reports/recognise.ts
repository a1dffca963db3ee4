import type { ReportFormat } from "#domain/findings";
import type { Entry } from "./entries.ts";
import { readBurp } from "./formats/burp.ts";
import { NESSUS_CSV_DATE, NESSUS_TABLE, readNessusCsv } from "./formats/nessus-csv.ts";
import { NESSUS_DATE_TAG, readNessus } from "./formats/nessus.ts";
import { readNmap } from "./formats/nmap.ts";
import { readNuclei } from "./formats/nuclei.ts";
import { OPENVAS_TABLE, readOpenvasCsv } from "./formats/openvas-csv.ts";
import { readOpenvasXml } from "./formats/openvas-xml.ts";
import { detectionEntries, QUALYS_ERROR_ROOTS, qualysElements } from "./formats/qualys-api.ts";
import { readQualysAssets } from "./formats/qualys-asset.ts";
import { QUALYS_TABLE, readQualysCsv } from "./formats/qualys-csv.ts";
import { readQualysScan } from "./formats/qualys-scan.ts";
import { readFlatTestssl, readNestedTestssl } from "./formats/testssl.ts";
import { readWapiti } from "./formats/wapiti.ts";
import { readZapJson, readZapXml } from "./formats/zap.ts";
import { decodeText } from "./input/decode.ts";
import { identifyJson } from "./input/json.ts";
import { refuseMistakes, refuseRoot } from "./input/other-files.ts";
import { unrecognised } from "./input/refusals.ts";
import type { ReportFile } from "./input/report-file.ts";
import { headerDelimiter, type Row, type TableLayout, tableRows } from "./input/table.ts";
import { xmlRoot } from "./input/xml.ts";

export interface Reader {
  format: ReportFormat;
  read: (file: ReportFile) => AsyncIterable<Entry>;
  /** A file without this text has no dates, which saves reading it twice to find that out. */
  dateMarker?: RegExp;
}

interface TableReader extends Omit<Reader, "read"> {
  layout: TableLayout;
  read: (rows: () => AsyncIterable<Row>) => AsyncIterable<Entry>;
}

const SNIFFED_CHARACTERS = 8192;

/** A Qualys report can have a row for each host above its header. */
const MAX_PREAMBLE_CHARACTERS = 4 * 1024 ** 2;
const MAX_POSSIBLE_HEADERS = 50;

const NUCLEI: Reader = { format: "nuclei", read: readNuclei };
const OPENVAS: Reader = { format: "openvas-xml", read: readOpenvasXml };

const BY_ROOT = new Map(
  Object.entries<Reader>({
    NessusClientData_v2: { format: "nessus", read: readNessus, dateMarker: NESSUS_DATE_TAG },
    SCAN: { format: "qualys-scan-xml", read: readQualysScan },
    ASSET_DATA_REPORT: { format: "qualys-asset-xml", read: readQualysAssets },
    HOST_LIST_VM_DETECTION_OUTPUT: {
      format: "qualys-detection-xml",
      read: (file) => detectionEntries(file.open()),
    },
    report: OPENVAS,
    get_reports_response: OPENVAS,
    nmaprun: { format: "nmap", read: readNmap },
    OWASPZAPReport: { format: "zap-xml", read: readZapXml },
  }),
);

const BY_KEYS: [keys: string[], reader: Reader][] = [
  [["template-id"], NUCLEI],
  [["templateID"], NUCLEI],
  [["@version", "site"], { format: "zap-json", read: readZapJson }],
  [["vulnerabilities", "infos"], { format: "wapiti", read: readWapiti }],
  [["vulnerabilities", "classifications"], { format: "wapiti", read: readWapiti }],
  [["scanResult"], { format: "testssl", read: readNestedTestssl }],
  [["id", "severity", "finding"], { format: "testssl", read: readFlatTestssl }],
];

const TABLES: TableReader[] = [
  { format: "nessus-csv", layout: NESSUS_TABLE, read: readNessusCsv, dateMarker: NESSUS_CSV_DATE },
  { format: "openvas-csv", layout: OPENVAS_TABLE, read: readOpenvasCsv },
  { format: "qualys-csv", layout: QUALYS_TABLE, read: readQualysCsv },
];

async function startOf(file: ReportFile, length: number): Promise<string> {
  let start = "";
  for await (const text of decodeText(file.open())) {
    start += text;
    if (start.length >= length) break;
  }
  return start.slice(0, length);
}

async function xmlReader(file: ReportFile): Promise<Reader> {
  const { name, attributes } = await xmlRoot(file.open());
  if (name === "issues" && "burpVersion" in attributes) return { format: "burp", read: readBurp };
  // Reading an error reply throws what it says.
  if (QUALYS_ERROR_ROOTS.includes(name)) await qualysElements(file.open(), name, []).next();
  return BY_ROOT.get(name) ?? refuseRoot(name);
}

async function jsonReader(file: ReportFile): Promise<Reader> {
  const reader = await identifyJson(
    file.open(),
    (found) => BY_KEYS.find(([keys]) => keys.every((key) => found.has(key)))?.[1],
  );
  if (!reader) throw unrecognised("it is JSON, but has none of the fields that a scanner writes");
  return reader === "empty" ? NUCLEI : reader;
}

async function tableReader(file: ReportFile): Promise<Reader> {
  const possibleHeaders = (await startOf(file, MAX_PREAMBLE_CHARACTERS))
    .split(/[\r\n]+/)
    .filter((line) => /qid|plugin|nvt|definition/i.test(line) && /severity|risk|cvss/i.test(line));
  for (const line of possibleHeaders.slice(0, MAX_POSSIBLE_HEADERS)) {
    for (const { layout, read, ...reader } of TABLES) {
      const delimiter = headerDelimiter(line, layout);
      if (!delimiter) continue;
      return { ...reader, read: (own) => read(() => tableRows(own.open(), delimiter, layout)) };
    }
  }
  throw unrecognised("it is not XML or JSON, and has no row of a scanner's column headings");
}

/** Chooses a reader by the file's content. Its name counts for nothing. */
export async function recognise(file: ReportFile): Promise<Reader> {
  const start = (await startOf(file, SNIFFED_CHARACTERS)).trimStart();
  // Nuclei writes an empty file, or an empty list, when it finds nothing.
  if (start === "") return NUCLEI;
  refuseMistakes(start);
  if (start.startsWith("<")) return xmlReader(file);
  return /^[[{]/.test(start) ? jsonReader(file) : tableReader(file);
}
