import { formatCount, startOf } from "#domain/common";
import { DEVICE_TEXT_LENGTH, type DeviceType, type System, startOfText } from "../kinds.ts";
import { buildName } from "../systems/build-name.ts";
import { TYPE_WORDS } from "../systems/device-type.ts";
import { normaliseSystem } from "../systems/normalise.ts";
import { lookUp, plain } from "../systems/words.ts";
import { MAX_QUANTITY, type Place, type ReadDevice } from "./device-file.ts";
import type { DeviceField } from "./fields.ts";
import { otherKit } from "./other-kit.ts";
import { NOTE } from "./other-rows.ts";
import { type Quantity, countInWords, quantityIn } from "./quantity.ts";
import { isRoundedSerial, realSerial } from "./serials.ts";

/** A row's cells by what they hold, with the heading that it is listed under. */
export type RowWords = Partial<Record<DeviceField | "section", string>>;

const YES = /^(?:y|yes|true|1|x|✓|✔|enrolled|active|ja|oui|si|esu|esm|year [123])$/i;
const NO = /^(?:n|no|false|0|none|not enrolled|nein|non)$/i;
const MENTIONS_EXTENSION = /(?<!\b(?:no|without|not|needs?|awaiting) )\b(?:esu|esm)\b(?!\?)/i;
export const OUT_OF_USE =
  /\b(?:retired|disposed|decommissioned|deprovisioned|disabled|scrapped|sold|lost|stolen|archived|wiped|recycled|broken|inactive|not in use|out of scope)\b|^(?:false|no)$/i;

/** A type that says nothing either way, unlike "Licence" or "Furniture". */
const VAGUE_TYPE = /^(?:vm|virtual.*|physical|other|unknown|hardware|device|endpoint|byod)$/;

const IDENTIFYING = ["name", "serial", "os", "model", "type", "quantity"] as const;
const CONTINUES = "It names no device. It may continue the row above.";

/** Takes a count such as "3 x" out of whichever cell it was typed in. */
function withQuantity(given: RowWords): { words: RowWords; quantity: Quantity } {
  const stated = given.quantity ? quantityIn(given.quantity) : undefined;
  for (const field of ["name", "model", "type", "os"] as const) {
    const typed = countInWords(given[field] ?? "");
    if (!typed) continue;
    const words = { ...given, [field]: typed.rest };
    if (!stated || stated.count === typed.count) return { words, quantity: typed };
    const doubt = `It says ${typed.count} in words, but its quantity is ${stated.count}. The quantity was used.`;
    return { words, quantity: { count: stated.count, doubt } };
  }
  return { words: given, quantity: stated ?? { count: 1 } };
}

function typeDoubt(words: RowWords, system: System, type?: DeviceType): string | undefined {
  if (!type) return "Nothing says whether it is a server, so it was counted as a desktop.";
  const stated = lookUp(TYPE_WORDS, plain(words.type));
  const name = buildName(system);
  if (stated && stated !== type && system.os !== "ChromeOS") {
    return `Its type is "${words.type}", but it runs ${name}, so it was counted as a ${type.toLowerCase()}.`;
  }
  const isDesktopSystem = system.os === "Windows" || (system.os === "macOS" && type === "Mobile");
  if (type === "Desktop" || !isDesktopSystem) return undefined;
  return `It runs ${name}, but it is listed as a ${type.toLowerCase()}, and was counted as one.`;
}

function cellDoubts(words: RowWords, system: System, count: number): (string | false)[] {
  const { serial = "", status = "", extendedSupport = "", name = "" } = words;
  return [
    system.os !== "Other" && !system.version && !system.build && "It has no version.",
    isRoundedSerial(serial) && `A spreadsheet has rounded its serial number to ${serial}.`,
    count > 1 && realSerial(serial) !== null && `It has one serial number for ${count} devices.`,
    OUT_OF_USE.test(status) &&
      `Its status is "${startOf(status, 40)}". Remove it if it is not in use.`,
    extendedSupport !== "" &&
      !YES.test(extendedSupport) &&
      !NO.test(extendedSupport) &&
      `"${startOf(extendedSupport, 40)}" for extended support was taken as no.`,
    name.length > DEVICE_TEXT_LENGTH && `Its name was cut to ${DEVICE_TEXT_LENGTH} characters.`,
  ];
}

/** Why a row with no known system is not taken for a device, if it is not. */
function whyNoDevice(words: RowWords, system: System, type?: DeviceType): string | undefined {
  if (type ?? system.edition) return undefined;
  if (!words.name && !words.serial && !words.model) return CONTINUES;
  if (NOTE.test(plain(words.name))) return "A note.";
  if (words.type && !VAGUE_TYPE.test(plain(words.type))) {
    return `Its type is "${startOfText(words.type, 40)}", and it has no operating system.`;
  }
  const isDescribed = words.serial ?? words.model ?? words.type ?? words.version ?? words.quantity;
  return isDescribed
    ? undefined
    : "Nothing says what it is. If it is a device, give its operating system.";
}

/** The device in a row, or the reason why there is none. */
export function readRow(given: RowWords, place: Place): ReadDevice | string {
  const { words: counted, quantity } = withQuantity(given);
  // Under a heading such as "Device", people write what it is as often as what it is called.
  const isTypeInName = !counted.type && /^servers?$/i.test(counted.name ?? "");
  const words = isTypeInName ? { ...counted, type: counted.name } : counted;
  const kit = otherKit(words);
  if (kit) return `${kit}, which is not a computer, phone or tablet.`;
  const { system, deviceType, doubts } = normaliseSystem(words);
  const doubtful = system.os === "Other" && whyNoDevice(words, system, deviceType);
  if (doubtful) return doubtful;
  if (!IDENTIFYING.some((field) => words[field])) return CONTINUES;
  if (quantity.count === 0) return "Its quantity is 0.";
  if (quantity.count > MAX_QUANTITY) return `Its quantity is over ${formatCount(MAX_QUANTITY)}.`;

  const problems = [
    ...doubts,
    typeDoubt(words, system, deviceType),
    quantity.doubt,
    ...cellDoubts(words, system, quantity.count),
  ];
  return {
    sheet: place.sheet,
    row: place.row,
    name: startOfText(words.name),
    quantity: quantity.count,
    deviceType: deviceType ?? "Desktop",
    system,
    make: startOfText(words.make),
    model: startOfText(words.model),
    serialNumber: realSerial(words.serial),
    hasExtendedSupport: words.extendedSupport
      ? YES.test(words.extendedSupport)
      : MENTIONS_EXTENSION.test(`${words.os} ${words.version} ${words.edition}`),
    problems: problems.filter((problem) => typeof problem === "string"),
  };
}
