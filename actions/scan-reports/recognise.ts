import type { ReportFormat } from "#domain/findings";
import type { Entry } from "./entries.ts";
import { readNessus } from "./formats/nessus.ts";
import { readNmap } from "./formats/nmap.ts";
import { readFlatTestssl, readNestedTestssl } from "./formats/testssl.ts";
import { readWapiti } from "./formats/wapiti.ts";
import { decodeText } from "./input/decode.ts";
import { identifyJson } from "./input/json.ts";
import { unrecognised } from "./input/refusals.ts";
import type { ReportFile } from "./input/report-file.ts";
import { xmlRoot } from "./input/xml.ts";

export interface Reader {
  format: ReportFormat;
  read: (file: ReportFile) => AsyncIterable<Entry>;
}

function jsonReader(keys: ReadonlySet<string>): Reader | undefined {
  if (keys.has("scanResult")) return { format: "testssl", read: readNestedTestssl };
  if (keys.has("id") && keys.has("finding")) return { format: "testssl", read: readFlatTestssl };
  if (keys.has("vulnerabilities") && keys.has("infos"))
    return { format: "wapiti", read: readWapiti };
  return undefined;
}

export async function recognise(file: ReportFile): Promise<Reader> {
  for await (const start of decodeText(file.open())) {
    if (start.startsWith("<")) {
      const { name } = await xmlRoot(file.open());
      if (name === "NessusClientData_v2") return { format: "nessus", read: readNessus };
      if (name === "nmaprun") return { format: "nmap", read: readNmap };
      throw unrecognised(`its root element is ${name}`);
    }
    const reader = await identifyJson(file.open(), jsonReader);
    if (reader && reader !== "empty") return reader;
    break;
  }
  throw unrecognised("it has none of the fields that a scanner writes");
}
