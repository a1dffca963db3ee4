import type { Day } from "#domain/common";
import {
  type DeviceType,
  type Support,
  type SupportTable,
  type System,
  buildName,
  normaliseSystem,
  supportOf,
} from "#domain/devices";
import { numberIn } from "#domain/question-sets";
import { rowsOf } from "./reading.ts";
import type { AnswersByTopic } from "./rule.ts";

export const DEVICE_TABLES = {
  computers: "Desktop",
  "thin-clients": "Desktop",
  servers: "Server",
  "mobile-devices": "Mobile",
} as const satisfies Record<string, DeviceType>;

export type DeviceTopic = keyof typeof DEVICE_TABLES;

export const DEVICE_TOPICS = Object.keys(DEVICE_TABLES) as DeviceTopic[];

export interface DeclaredDevices {
  /** 0 while it is not a whole number. */
  quantity: number;
  name: string;
  system: System;
  /** The row names more than one system, or contradicts itself. */
  isDoubtful: boolean;
  claimsExtension: boolean;
}

// The tables have no column for extended updates, so people write it after the version.
const EXTENSION = /\b(?:esu|esm|els|extended)\b/i;
const NEGATION = /\b(?:no|not|non|without)\b/i;

/** Undefined while the table is unanswered, or if it has lost a column. */
export function declaredIn(
  answers: AnswersByTopic,
  topic: DeviceTopic,
): DeclaredDevices[] | undefined {
  return rowsOf(answers, topic, ["quantity", "os", "version"])?.map((cells) => {
    const { quantity, make, os, version = "" } = cells;
    // Under "Other", the name of the system is written with its version.
    const named = os && os !== "Other" ? { os, version } : { os: version };
    const { system, doubts } = normaliseSystem({ ...named, make, type: DEVICE_TABLES[topic] });
    return {
      quantity: numberIn({ text: quantity }),
      name: buildName(system),
      system,
      isDoubtful: doubts.length > 0,
      claimsExtension: EXTENSION.test(version) && !NEGATION.test(version),
    };
  });
}

export function supportOfDeclared(row: DeclaredDevices, table: SupportTable, today: Day): Support {
  return supportOf({ ...row.system, has_extended_support: row.claimsExtension }, table, today);
}
