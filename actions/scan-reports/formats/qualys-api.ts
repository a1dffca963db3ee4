import { Refusal } from "#domain/common";
import type { ReportBatch } from "#domain/findings";
import { type Entry, examined, inBatches, result } from "../entries.ts";
import type { Bytes } from "../input/decode.ts";
import { child, children, textAt, type XmlElement } from "../input/element.ts";
import { unreadable } from "../input/refusals.ts";
import { xmlElements } from "../input/xml.ts";
import { instantOf } from "../values/dates.ts";
import { cleanLine } from "../values/text.ts";
import { hostDetails, listedResult } from "./qualys-host.ts";
import { checkOf, type QualysCheck, withKnowledge } from "./qualys-result.ts";

export const QUALYS_ERROR_ROOTS = ["SIMPLE_RETURN", "GENERIC_RETURN"];

const PAGE_CUT_SHORT = "1980";

/** Qualys answered with an error, which it may do with any HTTP status. */
export class QualysErrorReply extends Refusal {
  readonly qualysCode: string | undefined;
  /** Such as SECONDS_TO_WAIT. */
  readonly items: Record<string, string>;

  /** From a RESPONSE, which has a CODE and a TEXT, or from a RETURN or an ERROR, which is numbered. */
  constructor(reply: XmlElement | undefined) {
    const code = cleanLine(textAt(reply, "CODE") ?? reply?.attributes.number, 20);
    const text = cleanLine(textAt(reply, "TEXT") ?? reply?.text, 300) ?? "It gives no reason.";
    const numbered = code ? ` (code ${code})` : "";
    super(`This is an error reply from Qualys${numbered}, not a report: ${text}`, "invalid-input");
    this.qualysCode = code;
    const items = children(reply, "ITEM_LIST", "ITEM");
    this.items = Object.fromEntries(
      items.map((item) => [textAt(item, "KEY") ?? "", textAt(item, "VALUE") ?? ""]),
    );
  }
}

/** `xmlElements` for anything from Qualys. It refuses an error reply, and any other root. */
export async function* qualysElements(
  bytes: Bytes,
  rootName: string,
  take: string[],
): AsyncGenerator<XmlElement> {
  const onRoot = ({ name }: XmlElement): void => {
    if (name === rootName || QUALYS_ERROR_ROOTS.includes(name)) return;
    throw unreadable(`Qualys's reply should be a ${rootName}, but its root element is ${name}.`);
  };
  const errors = [...QUALYS_ERROR_ROOTS, `${rootName}/ERROR`];
  const selection = { take: [...take, ...errors], drop: ["CORRELATION"], onRoot };
  for await (const element of xmlElements(bytes, selection)) {
    if (element.name === "ERROR") throw new QualysErrorReply(element);
    if (QUALYS_ERROR_ROOTS.includes(element.name)) {
      throw new QualysErrorReply(child(element, "RESPONSE") ?? child(element, "RETURN"));
    }
    yield element;
  }
}

/** Where the next page starts, if this WARNING says there is one. The rest of its URL is not used. */
export function nextIdMinOf(warning: XmlElement): string | undefined {
  if (textAt(warning, "CODE") !== PAGE_CUT_SHORT) return undefined;
  const idMin = /[?&]id_min=(\d{1,20})\b/.exec(textAt(warning, "URL") ?? "")?.[1];
  if (!idMin) throw unreadable("Qualys says that more hosts follow, but not where they start.");
  return idMin;
}

export async function* detectionEntries(
  bytes: Bytes,
  knowledge?: ReadonlyMap<string, QualysCheck>,
  onWarning?: (warning: XmlElement) => void,
): AsyncGenerator<Entry> {
  const take = ["RESPONSE/DATETIME", "HOST_LIST/HOST", "WARNING"];
  let repliedAt: Date | undefined;
  for await (const element of qualysElements(bytes, "HOST_LIST_VM_DETECTION_OUTPUT", take)) {
    if (element.name === "WARNING") {
      onWarning?.(element);
    } else if (element.name === "DATETIME") {
      repliedAt = instantOf(element.text);
      yield { scannedAt: repliedAt };
    } else {
      const { asset, host, scannedAt = repliedAt } = hostDetails(element);
      for (const detection of children(element, "DETECTION_LIST", "DETECTION")) {
        const draft = listedResult(detection, textAt(detection, "SEVERITY"), scannedAt);
        yield result(withKnowledge(draft, knowledge?.get(draft.checkId ?? "")), { asset, host });
      }
      // The request may have asked for only some detections, so only the status Fixed closes one.
      if (host) yield examined({ asset, host, scannedAt, isPartial: true });
    }
  }
}

export interface DetectionPage {
  batches: AsyncIterable<ReportBatch>;
  /** The `id_min` of the next page, if there is one. It is known once the batches have ended. */
  nextIdMin(): string | undefined;
}

/** Reads one page of host detections. A record's `checkId` is its QID. */
export function readDetections(
  bytes: Bytes,
  knowledge?: ReadonlyMap<string, QualysCheck>,
): DetectionPage {
  let idMin: string | undefined;
  const entries = detectionEntries(bytes, knowledge, (warning) => {
    idMin ??= nextIdMinOf(warning);
  });
  return { batches: inBatches(entries), nextIdMin: () => idMin };
}

export async function* readKnowledgeBase(bytes: Bytes): AsyncGenerator<QualysCheck> {
  const root = "KNOWLEDGE_BASE_VULN_LIST_OUTPUT";
  for await (const element of qualysElements(bytes, root, ["VULN_LIST/VULN"])) {
    const check = checkOf(textAt(element, "QID"), element);
    if (check.qid) yield check;
  }
}
