// A child process that holds every reader of files and payloads.
import { checkLogo } from "../../../actions/branding/check-logo.ts";
import { readDeviceFile } from "../../../actions/devices/lists/read-device-file.ts";
import { checkedUpload } from "../../../actions/files/check-content.ts";
import { readExploitedList } from "../../../actions/findings/known-exploited/read-list.ts";
import { readClientFile } from "../../../actions/imports/plan-file.ts";
import { blocksOf } from "../../../actions/pen-report/documents/markdown.ts";
import { renderDocuments } from "../../../actions/pen-report/documents/render.ts";
import { readQuestionSheet } from "../../../actions/question-sheets/read.ts";
import { read as readReport } from "../../../actions/scan-reports/test-support.ts";
import { readFeed } from "../../../actions/threat-feeds/read/read-feed.ts";
import { Refusal } from "#domain/common";
import { readSupportFile } from "#domain/devices";
import { EVIDENCE_TYPES } from "#domain/files";
import { readCollectorReport } from "#domain/internal-scanning";
import { type Alert, READERS, readDelivery, tidyAlert } from "#domain/mdr-alerts";
import { readPage } from "#domain/mdr-graph";
import { keyFileText } from "#domain/pen-credentials";
import { FINDING_LIMITS } from "#domain/pen-findings";
import { readMessage } from "#domain/plus-booking";
import { planPaste } from "#domain/scan-targets";
import { readPastedPeople } from "#domain/training";
import { sketchFinding, sketchSnapshot } from "../../support/pen-documents.ts";
import { type Reader, serve } from "./serve.ts";

const NOW = new Date("2026-06-01T09:00:00Z");

function isStorable(value: unknown): boolean {
  if (typeof value === "string") return !/[\0\p{Surrogate}]/u.test(value);
  if (typeof value === "number") return Number.isFinite(value);
  if (value instanceof Date) return value.getUTCFullYear() >= 1 && value.getUTCFullYear() <= 9999;
  return typeof value !== "function" && value !== Object.prototype;
}

function requireStorable(value: unknown, where: string): void {
  if (!isStorable(value)) throw new Error(`Postgres would refuse ${where}: ${String(value)}`);
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) requireStorable(part, `${where}.${key}`);
}

/** A result that the database would refuse is an internal error, only later. */
function stored(read: Reader): Reader {
  return async (input) => requireStorable(await read(input), "result");
}

/** For a reader whose route has already parsed the body. */
function jsonIn(input: Buffer): unknown {
  try {
    return JSON.parse(input.toString());
  } catch {
    throw new Refusal("It is not JSON.");
  }
}

/** `storeAlerts` makes a key storable itself. */
const tidied = ({ alerts }: { alerts: Alert[] }): unknown =>
  alerts.map((alert) => ({ ...tidyAlert(alert, NOW), key: "" }));

function delivery(kind: "wazuh" | "ocsf"): Reader {
  const read = READERS[kind];
  if (!read) throw new Error(`${kind} has no reader.`);
  return stored((input) => tidied(readDelivery(read, input.toString())));
}

function questionSheet(input: Buffer): unknown {
  const content = { version: "1", name: "Set", effectiveFrom: "2026-01-01", categories: [] };
  return readQuestionSheet(input, { projectTypeId: "any", content });
}

/** The first line is the file's name. */
function upload(input: Buffer): unknown {
  const end = input.indexOf("\n");
  const file = { name: input.toString("utf8", 0, end), bytes: input.subarray(end + 1) };
  return checkedUpload(file, Object.keys(EVIDENCE_TYPES)).then(({ name }) => name);
}

const markdownIn = (input: Buffer): string => input.toString().slice(0, FINDING_LIMITS.text);

function reportOf(input: Buffer): unknown {
  const findings = [sketchFinding({}, { description: markdownIn(input) })];
  const snapshot = sketchSnapshot({ findings });
  return renderDocuments({ snapshot, bytes: new Map(), kinds: ["pdf", "docx"] });
}

function feed(bytes: Buffer): unknown {
  const { title, items } = readFeed({ bytes, contentType: "", url: "https://feed.example.test/" });
  // Only a digest of an item's key is kept.
  return { title, items: items.map((item) => ({ ...item, key: "" })) };
}

function pastedTargets(input: Buffer): unknown {
  const rules = { existing: [], refusalOf: () => undefined };
  return (["external", "web"] as const).flatMap((kind) =>
    planPaste(input.toString(), { ...rules, kind }).map(({ value }) => value),
  );
}

serve({
  "scan report": stored(readReport),
  "device list": stored((input) => readDeviceFile(input, "list")),
  "client list": stored((input) => readClientFile(input, "2026-06-01")),
  "question sheet": stored(questionSheet),
  "support dates": stored((input) => readSupportFile(jsonIn(input))),
  "known exploited list": stored(readExploitedList),
  "Wazuh delivery": delivery("wazuh"),
  "OCSF delivery": delivery("ocsf"),
  "Graph incident": stored((input) => tidied(readPage("incidents", [jsonIn(input)]))),
  "Cal.com message": stored((input) => readMessage("cal-com", jsonIn(input))),
  "Calendly message": stored((input) => readMessage("calendly", jsonIn(input))),
  "threat feed": stored(feed),
  "collector report": stored((input) => readCollectorReport(input.toString())),
  "pasted people": stored((input) => readPastedPeople(input.toString()).people),
  "pasted targets": stored(pastedTargets),
  "key file": keyFileText,
  upload: stored(upload),
  logo: checkLogo,
  Markdown: (input) => blocksOf(markdownIn(input), { headingLevel: 4 }),
  "Markdown in a report": reportOf,
});
